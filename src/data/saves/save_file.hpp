#pragma once

#include <functional>
#include <optional>

#include "data/saves/save_slot.hpp"

namespace breath {

/// A SaveSlot that holds a `Value`, for which there is a `serialize(const JsonArchive&, Value&)`.
template <typename Value>
class SaveFile {
public:
    /// Throws std::invalid_argument for a value that is well formed but impossible.
    using Check = std::function<void(const Value&)>;

    /// A file is read into a copy of `blank`. `check`, if given, sees every value that is read or written.
    SaveFile(std::filesystem::path folder, SaveSpec spec, Value blank, Notices& notices, Check check = nullptr)
        : blank_(std::move(blank)), check_(std::move(check)),
          slot_(
              std::move(folder), std::move(spec), [this](const JsonArchive& archive) { read(archive); }, notices) {}
    SaveFile(const SaveFile&) = delete;
    SaveFile& operator=(const SaveFile&) = delete;

    std::optional<Value> load() {
        std::optional<Value> found;
        slot_.load([&](const JsonArchive& archive) { found = read(archive); });
        return found;
    }

    void save(Value value) { save_in_place(value); }

    /// Makes no copy. The value is not const because one `serialize` both writes and reads.
    void save_in_place(Value& value) {
        slot_.save([&](const JsonArchive& archive) { serialize_and_check(archive, value); });
    }

    void remove() { slot_.remove(); }
    bool is_protected() const { return slot_.is_protected(); }
    const std::vector<std::string>& missing_mods() const { return slot_.missing_mods(); }
    void hand_over_to(SaveFile& other) { slot_.hand_over_to(other.slot_); }

private:
    Value read(const JsonArchive& archive) const {
        Value value = blank_;
        serialize_and_check(archive, value);
        return value;
    }

    void serialize_and_check(const JsonArchive& archive, Value& value) const {
        serialize(archive, value);
        if (check_) {
            check_(value);
        }
    }

    Value blank_;
    Check check_;
    SaveSlot slot_;
};

} // namespace breath
