#pragma once

#include <algorithm>
#include <charconv>
#include <map>
#include <memory>
#include <vector>

#include "base/files.hpp"
#include "data/saves/formats.hpp"
#include "data/saves/persistent.hpp"

namespace breath {

/// Numbered records, each in its own file, SUBFOLDER/NUMBER.json. A `Record` that was never saved is `empty()`.
template <typename Record>
class Archive {
public:
    static constexpr std::size_t max_file_bytes = 4'194'304;

    /// The notices are the strings under error.SUBFOLDER.
    Archive(DataFolder folder, std::string subfolder, Notices& notices)
        : folder_(std::move(folder)), subfolder_(std::move(subfolder)), notices_(notices) {}

    /// The latest first.
    std::vector<int> numbers() {
        std::vector<int> all;
        for (const auto& entry : files()) {
            all.push_back(entry.first);
        }
        return all;
    }

    /// Returns null if the file cannot be read, and then drops it from `numbers`.
    const Record* find(int number) {
        const Record& record = file(number).get();
        if (record.empty()) {
            files().erase(number);
            return nullptr;
        }
        return &record;
    }

    int unused_number() {
        files();
        // Listing the folder may have failed, so check that the number is free rather than overwrite a record.
        do {
            ++last_number_;
        } while (find(last_number_) != nullptr);
        return last_number_;
    }

    void save(int number, const Record& record) { file(number).set(record); }

    void erase(int number) {
        if (find(number) != nullptr) {
            files().extract(number).mapped()->erase();
        }
    }

protected:
    /// That number's record will have no file. If others have one, the notice is posted.
    void keep_in_memory(int number, Message notice) {
        if (folder_) {
            notices_.post(std::move(notice));
        }
        files()[number] = std::make_unique<Persistent<Record>>(std::nullopt, subfolder_, notices_);
    }

private:
    using Files = std::map<int, std::unique_ptr<Persistent<Record>>, std::greater<>>;

    Persistent<Record>& file(int number) {
        std::unique_ptr<Persistent<Record>>& opened = files()[number];
        if (!opened) {
            const SaveSpec spec{subfolder_ + '/' + std::to_string(number), subfolder_, max_file_bytes};
            opened = std::make_unique<Persistent<Record>>(folder_, spec, notices_);
        }
        return *opened;
    }

    /// The folder is listed when this is first called.
    Files& files() {
        if (!std::exchange(listed_, true) && folder_) {
            std::error_code failure;
            for (std::filesystem::directory_iterator entry{*folder_ / subfolder_, failure}, end; entry != end;
                 entry.increment(failure)) {
                note(path_to_utf8(entry->path().filename()));
            }
        }
        return files_;
    }

    void note(const std::string& file_name) {
        int number = 0;
        const std::string_view ending =
            std::from_chars(file_name.data(), file_name.data() + file_name.size(), number).ptr;
        if (number > 0 && number < max_saved_count && (ending == ".json" || ending == ".previous.json")) {
            files_[number] = nullptr;
            last_number_ = std::max(last_number_, number);
        }
    }

    DataFolder folder_;
    std::string subfolder_;
    Notices& notices_;
    Files files_;
    bool listed_ = false;
    int last_number_ = 0;
};

} // namespace breath
