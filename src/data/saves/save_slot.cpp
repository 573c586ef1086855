#include "data/saves/save_slot.hpp"

#include "base/files.hpp"
#include "data/saves/folder_lock.hpp"
#include "data/saves/stored_json.hpp"

namespace breath {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view latest = ".json";
constexpr std::string_view previous = ".previous.json";

std::string text_of(const SaveSlot::Fields& write, const SaveSpec& spec) {
    Json document{{"version", latest_version(spec.migrations)}};
    if (spec.mods != nullptr) {
        note_mods(document, *spec.mods);
    }
    write(JsonArchive{document, JsonArchive::Way::write});
    // Names from the system, such as a display's, may not be valid UTF-8.
    return document.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

/// Moves a broken file aside. Returns a message with what was wrong, and its new name or why it could not be moved.
Message try_set_aside(const fs::path& path, const Message& cause) {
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
    std::optional<Message> broken_report;
    FileState state = FileState::missing;
    // A kill between the two renames of a save leaves only the previous file.
    for (const std::string_view suffix : {latest, previous}) {
        const LoadResult result = read_into(suffix, read);
        state = result.state;
        if (state == FileState::broken) {
            Message report = may_write && !protected_ ? try_set_aside(path(suffix), result.cause) : result.cause;
            broken_report = broken_report.value_or(std::move(report));
        } else if (state == FileState::newer || state == FileState::unreadable || !result.missing_mods.empty()) {
            protect(result);
        }
        if (state == FileState::valid || state == FileState::newer || state == FileState::needs_mods) {
            break;
        }
    }
    // A broken file that cannot be moved is found at every load, but is reported only once.
    if (!std::exchange(reported_broken_, broken_report.has_value()) && broken_report && !protected_) {
        notices_.post(message(state == FileState::valid ? "fell_back" : "lost", {{"fate", *broken_report}}));
    }
}

void SaveSlot::save(const Fields& write) {
    if (prepare_to_write()) {
        replace_file(path(latest), text_of(write, spec_), path(previous));
    }
}

void SaveSlot::remove() {
    if (!prepare_to_write()) {
        return;
    }
    // The previous file is deleted first. Otherwise a kill could leave it to be loaded as the latest.
    for (const std::string_view suffix : {previous, latest}) {
        std::error_code failure;
        fs::remove(path(suffix), failure);
        if (failure) {
            throw write_error(path(suffix), failure);
        }
    }
}

void SaveSlot::hand_over_to(SaveSlot& other) {
    if (lock_->is_lost()) {
        throw SystemError{{"error.saves.other_copy"}};
    }
    // The previous file goes first. Otherwise a kill could leave it to be loaded here as the latest.
    for (const std::string_view suffix : {previous, latest}) {
        if (std::error_code unreadable; fs::exists(path(suffix), unreadable)) {
            rename_file(path(suffix), other.path(suffix));
        }
    }
    other.protected_ = std::exchange(protected_, false);
    other.missing_mods_ = std::exchange(missing_mods_, {});
}

fs::path SaveSlot::path(std::string_view suffix) const {
    return folder_ / std::string{spec_.stem}.append(suffix);
}

LoadResult SaveSlot::read_into(std::string_view suffix, const Fields& read) const {
    bool spent = false;
    const auto interpret = [&](Json& document) {
        spent = spec_.is_spent != nullptr && spec_.is_spent(document);
        read(JsonArchive{document, JsonArchive::Way::read});
    };
    LoadResult result = inspect(path(suffix), spec_.max_bytes, spec_.migrations, interpret, spec_.mods);
    if (spent) {
        result.missing_mods.clear();
    }
    return result;
}

Message SaveSlot::message(std::string_view key, std::vector<Argument> arguments) const {
    return {std::string{"error."}.append(spec_.topic).append(".").append(key), std::move(arguments)};
}

bool SaveSlot::prepare_to_write() {
    if (lock_->is_lost()) {
        throw SystemError{{"error.saves.other_copy"}};
    }
    for (const std::string_view suffix : {latest, previous}) {
        if (protected_) {
            break;
        }
        const LoadResult result = read_into(suffix, check_);
        if (result.state == FileState::broken) {
            const Message broken_report{"error.saves.kept",
                                        {{"cause", result.cause}, {"name", set_aside(path(suffix))}}};
            notices_.post({"error.saves.replaced", {{"fate", broken_report}}});
        } else if (result.state == FileState::newer || (!result.missing_mods.empty() && suffix == latest)) {
            protect(result);
        } else if (result.state == FileState::unreadable && suffix == latest) {
            throw SystemError{result.cause};
        }
    }
    return !protected_;
}

void SaveSlot::protect(const LoadResult& result) {
    if (std::exchange(protected_, true)) {
        return;
    }
    if (result.state == FileState::needs_mods) {
        missing_mods_ = result.missing_mods;
        return;
    }
    notices_.post(result.state == FileState::newer ? message("newer")
                                                   : Message{"error.saves.unreadable", {{"cause", result.cause}}});
}

} // namespace breath
