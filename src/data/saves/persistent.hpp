#pragma once

#include "data/saves/data_folder.hpp"
#include "data/saves/save_file.hpp"
#include "data/saves/save_worker.hpp"

namespace breath {

/// A value that outlives the program in a SaveFile, or with no folder lives in memory alone. Nothing throws, nothing is
/// read until it is asked for, and writing happens on another thread.
template <typename Value>
class Persistent {
public:
    Persistent(const DataFolder& folder, const std::string& name, Notices& notices)
        : Persistent(folder, SaveSpec{name}, notices) {}

    Persistent(const DataFolder& folder, SaveSpec spec, Notices& notices) {
        if (folder) {
            file_.emplace(*folder, std::move(spec), Value{}, notices);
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
    /// Last, so that it has finished with the file before that goes.
    std::optional<SaveWorker> worker_;
};

} // namespace breath
