#pragma once

#include <optional>

#include "data/saves/save_slot.hpp"

namespace breath {

/// A SaveSlot that holds a `Value`, for which there is a `describe(const Form&, Value&)`.
template <typename Value>
class SaveFile {
public:
    /// A file is read into a copy of `blank`.
    SaveFile(std::filesystem::path folder, SaveSpec spec, Value blank, Notices& notices)
        : blank_(std::move(blank)),
          slot_(
              std::move(folder), std::move(spec), [this](const Form& form) { read(form); }, notices) {}
    SaveFile(const SaveFile&) = delete;
    SaveFile& operator=(const SaveFile&) = delete;

    std::optional<Value> load() {
        std::optional<Value> found;
        slot_.load([&](const Form& form) { found = read(form); });
        return found;
    }

    void save(Value value) {
        slot_.save([&](const Form& form) { describe(form, value); });
    }

    void remove() { slot_.remove(); }
    bool is_protected() const { return slot_.is_protected(); }

private:
    Value read(const Form& form) const {
        Value value = blank_;
        describe(form, value);
        return value;
    }

    Value blank_;
    SaveSlot slot_;
};

} // namespace breath
