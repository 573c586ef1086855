#include "data/saves/save_slot.hpp"

#include "base/files.hpp"
#include "data/saves/folder_lock.hpp"
#include "data/saves/stored_json.hpp"

namespace breath {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view latest = ".json";
constexpr std::string_view previous = ".previous.json";

std::string text_of(const SaveSlot::Fields& write, unsigned version) {
    Json document{{"version", version}};
    write(JsonArchive{document, JsonArchive::Way::write});
    // What the system names, such as a display, need not be UTF-8.
    return document.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

/// Returns what was wrong with it, and where it went or why it would not go.
Message put_away(const fs::path& path, const Message& cause) {
    try {
        return {"error.saves.kept", {{"cause", cause}, {"name", set_aside(path)}}};
    } catch (const SystemError& error) {
        return {"error.saves.stuck", {{"cause", cause}, {"failure", error.message()}}};
    }
}

} // namespace

SaveSlot::SaveSlot(fs::path folder, SaveSpec spec, Fields check, Notices& notices)
    : folder_(std::move(folder)), spec_(std::move(spec)), check_(std::move(check)), notices_(notices),
      lock_(FolderLock::of(folder_)) {}

void SaveSlot::load(const Fields& read) {
    const bool may_write = !lock_->is_lost();
    if (may_write) {
        remove_old_drafts(path(latest));
    }
    std::optional<Message> fate;
    FileState condition = FileState::missing;
    // A kill between the two renames of a save leaves only the previous file.
    for (const std::string_view ending : {latest, previous}) {
        const LoadResult finding = read_into(ending, read);
        condition = finding.condition;
        if (condition == FileState::broken) {
            Message this_fate = may_write && !protected_ ? put_away(path(ending), finding.cause) : finding.cause;
            fate = fate.value_or(std::move(this_fate));
        } else if (condition == FileState::newer || condition == FileState::unreadable) {
            protect(finding);
        }
        if (condition == FileState::sound || condition == FileState::newer) {
            break;
        }
    }
    // A file that cannot be moved is found broken again and again.
    if (!std::exchange(told_of_broken_, fate.has_value()) && fate && !protected_) {
        notices_.post(message(condition == FileState::sound ? "fell_back" : "lost", {{"fate", *fate}}));
    }
}

void SaveSlot::save(const Fields& write) {
    const std::string text = text_of(write, latest_version(spec_.migrations));
    if (make_way()) {
        replace_file(path(latest), text, path(previous));
    }
}

void SaveSlot::remove() {
    if (!make_way()) {
        return;
    }
    // The previous file goes first, or a kill would leave it to be taken for the latest.
    for (const std::string_view ending : {previous, latest}) {
        std::error_code failure;
        fs::remove(path(ending), failure);
        if (failure) {
            throw write_error(path(ending), failure);
        }
    }
}

fs::path SaveSlot::path(std::string_view ending) const {
    return folder_ / std::string{spec_.stem}.append(ending);
}

LoadResult SaveSlot::read_into(std::string_view ending, const Fields& read) const {
    return inspect(path(ending), spec_.max_bytes, spec_.migrations, [&](Json& document) {
        read(JsonArchive{document, JsonArchive::Way::read});
    });
}

Message SaveSlot::message(std::string_view key, std::vector<Argument> arguments) const {
    return {std::string{"error."}.append(spec_.topic).append(".").append(key), std::move(arguments)};
}

bool SaveSlot::make_way() {
    if (lock_->is_lost()) {
        throw SystemError{{"error.saves.other_copy"}};
    }
    for (const std::string_view ending : {latest, previous}) {
        if (protected_) {
            break;
        }
        const LoadResult finding = read_into(ending, check_);
        if (finding.condition == FileState::broken) {
            const Message fate{"error.saves.kept", {{"cause", finding.cause}, {"name", set_aside(path(ending))}}};
            notices_.post({"error.saves.replaced", {{"fate", fate}}});
        } else if (finding.condition == FileState::newer) {
            protect(finding);
        } else if (finding.condition == FileState::unreadable && ending == latest) {
            throw SystemError{finding.cause};
        }
    }
    return !protected_;
}

void SaveSlot::protect(const LoadResult& finding) {
    if (std::exchange(protected_, true)) {
        return;
    }
    notices_.post(finding.condition == FileState::newer
                      ? message("newer")
                      : Message{"error.saves.unreadable", {{"cause", finding.cause}}});
}

} // namespace breath
