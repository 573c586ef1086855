#pragma once

#include "data/saves/data_folder.hpp"
#include "data/saves/save_file.hpp"
#include "data/saves/save_worker.hpp"

#include <functional>
#include <optional>

namespace breath {

/// A value that is saved in a SaveFile, or held only in memory if there is no folder. Nothing throws, the file is
/// loaded on first use, and writing happens on another thread.
template <typename Value>
class Persistent {
public:
    using Check = std::function<void(const Value&)>;

    Persistent(const DataFolder& folder, const std::string& name, Notices& notices, Check check = nullptr)
        : Persistent(folder, SaveSpec{name}, notices, std::move(check)) {}

    Persistent(const DataFolder& folder, SaveSpec spec, Notices& notices, Check check = nullptr) {
        if (folder) {
            file_.emplace(*folder, std::move(spec), Value{}, notices, std::move(check));
            worker_.emplace(notices);
        }
    }

    const Value& get() {
        if (!value_) {
            if (worker_) {
                worker_->attempt(SaveWorker::Task::load, [this] { value_ = file_->load(); });
            }
            value_ = std::move(value_).value_or(Value{});
        }
        return *value_;
    }

    void set(Value value) {
        value_ = std::move(value);
        if (worker_) {
            worker_->start(SaveWorker::Task::save, [this, copy = *value_] { file_->save(copy); });
        }
    }

    /// Edits a copy and saves it, so an edit that throws changes nothing.
    void change(const std::function<void(Value&)>& edit) {
        Value changed = get();
        edit(changed);
        set(std::move(changed));
    }

    /// Deletes the file.
    void erase() {
        value_ = Value{};
        if (worker_) {
            worker_->start(SaveWorker::Task::save, [this] { file_->remove(); });
        }
    }

private:
    std::optional<Value> value_;
    std::optional<SaveFile<Value>> file_;
    /// Declared last, so that it finishes before the file is destroyed.
    std::optional<SaveWorker> worker_;
};

} // namespace breath
