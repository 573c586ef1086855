#pragma once

#include <optional>

#include "data/saves/save_slot.hpp"

namespace breath {

/// A SaveSlot that holds a `Value`, for which there is a `serialize(const JsonArchive&, Value&)`.
template <typename Value>
class SaveFile {
public:
    /// A file is read into a copy of `blank`.
    SaveFile(std::filesystem::path folder, SaveSpec spec, Value blank, Notices& notices)
        : blank_(std::move(blank)),
          slot_(
              std::move(folder), std::move(spec), [this](const JsonArchive& archive) { read(archive); }, notices) {}
    SaveFile(const SaveFile&) = delete;
    SaveFile& operator=(const SaveFile&) = delete;

    std::optional<Value> load() {
        std::optional<Value> found;
        slot_.load([&](const JsonArchive& archive) { found = read(archive); });
        return found;
    }

    void save(Value value) {
        slot_.save([&](const JsonArchive& archive) { serialize(archive, value); });
    }

    void remove() { slot_.remove(); }
    bool is_protected() const { return slot_.is_protected(); }

private:
    Value read(const JsonArchive& archive) const {
        Value value = blank_;
        serialize(archive, value);
        return value;
    }

    Value blank_;
    SaveSlot slot_;
};

} // namespace breath
