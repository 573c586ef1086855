#include "data/saves/replay_recorder.hpp"

#include <utility>

#include "data/saves/folder_lock.hpp"
#include "data/saves/formats.hpp"
#include "data/saves/stored_json.hpp"
#include "journey/command_text.hpp"

namespace breath {
namespace {

Json serialized_run(Run run) {
    Json document;
    serialize(JsonArchive{document, JsonArchive::Way::write}, run);
    return document;
}

/// Truncates the commands to those that lead to the saved run, and returns the run that they produce. There can be
/// more, because a command is recorded before the run is saved.
std::optional<Run> truncate_to_match(std::vector<Command>& commands, const Run& saved) {
    const Json wanted = serialized_run(saved);
    Run run = start_run(*saved.content, saved.setup);
    std::optional<Run> matched;
    std::size_t matched_count = 0;
    for (std::size_t count = 0;; ++count) {
        if (result_of(run) == result_of(saved) && serialized_run(run) == wanted) {
            matched = run;
            matched_count = count;
        }
        if (count == commands.size() || !allows(run, commands[count])) {
            break;
        }
        apply_command(run, commands[count]);
    }
    commands.resize(matched_count);
    return matched;
}

/// Returns whether the work was done.
template <typename Work>
bool try_quietly(Work work) {
    try {
        work();
        return true;
    } catch (const std::exception&) {
        return false;
    }
}

} // namespace

ReplayRecorder::ReplayRecorder(const std::filesystem::path& data_folder, const Content& content)
    : folder_(data_folder, content), lock_(FolderLock::of(data_folder)) {}

ReplayRecorder::~ReplayRecorder() {
    close();
}

void ReplayRecorder::follow(const std::optional<Run>& run) {
    if (const std::optional<RunSetup> setup = run ? std::optional{run->setup} : std::nullopt; setup != followed_) {
        close();
        followed_ = setup;
        unopened_ = run;
    }
}

void ReplayRecorder::record(const Command& command, const Run& after) {
    if (lock_->is_lost()) {
        return;
    }
    // After a failed write the recording goes on in memory, and the next command writes it whole.
    try_quietly([&] {
        if (unopened_) {
            open();
        }
        if (recording_) {
            add(command, after);
        }
    });
}

void ReplayRecorder::prune(const SavedRuns& runs) {
    if (std::exchange(needs_pruning_, false)) {
        try_quietly([&] { folder_.prune(runs); });
    }
}

void ReplayRecorder::open() {
    const Run saved = std::exchange(unopened_, std::nullopt).value();
    std::optional<std::vector<Command>> commands = folder_.load_commands(saved.setup);
    if (!commands) {
        return;
    }
    std::optional<Run> run = truncate_to_match(*commands, saved);
    if (!run) {
        folder_.remove(saved.setup);
        return;
    }
    // The commands lead to the saved run on the current content, whichever content they were recorded on.
    recording_ =
        Recording{{saved.content->version, saved.setup, std::move(*commands), result_of(*run)}, std::move(*run)};
    needs_pruning_ = true;
}

void ReplayRecorder::add(const Command& command, const Run& after) {
    auto& [replay, run, written, logged] = recording_.value();
    const bool playable = replay.commands.size() < max_commands && allows(run, command);
    if (playable) {
        apply_command(run, command);
    }
    if (!playable || result_of(run) != result_of(after)) {
        folder_.remove(replay.setup);
        recording_.reset();
        return;
    }
    const bool log_is_current = written > 0 && logged == replay.commands.size();
    const bool same_phase = run.phase == replay.result.phase;
    replay.commands.push_back(command);
    replay.result = result_of(run);
    needs_pruning_ = needs_pruning_ || run.over();
    if (log_is_current && same_phase) {
        folder_.append_last(replay);
        ++logged;
    } else {
        write_whole();
    }
}

void ReplayRecorder::write_whole() {
    Recording& recording = recording_.value();
    folder_.write(recording.replay);
    recording.written = recording.logged = recording.replay.commands.size();
}

void ReplayRecorder::close() {
    if (recording_ && recording_->written != recording_->replay.commands.size()) {
        try_quietly([this] { write_whole(); });
    }
    recording_.reset();
}

} // namespace breath
