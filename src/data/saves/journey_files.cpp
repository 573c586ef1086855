#include "data/saves/journey_files.hpp"

#include <set>
#include <utility>

#include "base/text.hpp"
#include "data/saves/formats.hpp"
#include "data/saves/replay_recorder.hpp"
#include "data/saves/run_shelf.hpp"
#include "data/saves/save_worker.hpp"

namespace breath {
namespace {

/// Enough for a full history of the longest runs.
constexpr std::size_t max_journal_bytes = 8'388'608;

} // namespace

struct JourneyFiles::State {
    State(const std::filesystem::path& folder, const Content& content)
        : run(folder, run_file_spec("run", "run", content), Run{.content = &content}, notices),
          shelf(folder, content, notices),
          journal(folder, {.stem = "journal", .max_bytes = max_journal_bytes, .migrations = journal_migrations()}, {},
                  notices),
          replays(folder, content), recorder(folder, content), worker(notices) {}

    void save(const SavedRuns& runs) {
        // The replay is written first. If it is ahead of its run it can be truncated, but if it is behind it is lost.
        recorder.follow(runs.current);
        if (const std::optional<Command> command = std::exchange(unrecorded, std::nullopt)) {
            recorder.record(*command, runs.current.value());
        }
        save_runs(runs);
        // A run that could not be read may be unfinished.
        if (!run.is_protected() && !shelf.has_protected_file()) {
            recorder.prune(runs);
        }
    }

    void save_runs(const SavedRuns& runs) {
        // A run is written to its new file before another run overwrites its old one.
        shelf.store(runs);
        if (!runs.current) {
            run.remove();
            return;
        }
        if (!run.missing_mods().empty()) {
            shelf.adopt(run);
        }
        run.save(*runs.current);
        if (!run.is_protected()) {
            shelf.remove(runs.current->setup);
        }
    }

    /// Tells the player of the runs that wait for mods, and returns how many there are.
    std::size_t report_waiting_runs() {
        std::vector<std::vector<std::string>> waiting = shelf.missing_mods();
        if (!run.missing_mods().empty()) {
            waiting.push_back(run.missing_mods());
        }
        std::set<std::string> names;
        for (const std::vector<std::string>& mods : waiting) {
            names.insert(mods.begin(), mods.end());
        }
        if (!names.empty()) {
            notices.post({"mods.run_waits", {{"mods", joined({names.begin(), names.end()}, ", ")}}});
        }
        return waiting.size();
    }

    Notices notices;
    SaveFile<Run> run;
    RunShelf shelf;
    SaveFile<Journal> journal;
    ReplayFolder replays;
    ReplayRecorder recorder;
    /// Stored outside the task, because a failed task runs again on exit and must not record the command twice.
    std::optional<Command> unrecorded;
    /// Declared last, so that it finishes before the files are destroyed.
    SaveWorker worker;
};

JourneyFiles::JourneyFiles(const std::filesystem::path& folder, const Content& content)
    : state_(std::make_unique<State>(folder, content)) {}

JourneyFiles::~JourneyFiles() = default;

SavedRuns JourneyFiles::load_runs() {
    SavedRuns runs;
    state_->worker.attempt(SaveWorker::Task::load, [&] {
        runs.current = state_->run.load();
        state_->recorder.follow(runs.current);
        for (const SharedRun& run : state_->shelf.load()) {
            runs.shelve(run);
        }
        runs.waiting_for_mods = state_->report_waiting_runs();
    });
    return runs;
}

Journal JourneyFiles::load_journal() {
    Journal journal;
    state_->worker.attempt(SaveWorker::Task::load, [&] { journal = state_->journal.load().value_or(Journal{}); });
    return journal;
}

void JourneyFiles::save(const SavedRuns& runs, const std::optional<Command>& command) {
    state_->worker.wait();
    state_->unrecorded = command;
    state_->worker.start(SaveWorker::Task::save, [&state = *state_, runs] { state.save(runs); });
}

void JourneyFiles::save(Journal journal) {
    if (std::vector<RunRecord>& history = journal.history; history.size() > max_run_records) {
        history.erase(history.begin(), history.end() - max_run_records);
    }
    // A full history takes megabytes, so the copies of the task share one.
    state_->worker.start(SaveWorker::Task::save_journal,
                         [&file = state_->journal, shared = std::make_shared<Journal>(std::move(journal))] {
                             file.save_in_place(*shared);
                         });
}

bool JourneyFiles::run_is_saved() {
    return !state_->worker.failed(SaveWorker::Task::save) && !state_->run.is_protected();
}

void JourneyFiles::flush() {
    state_->worker.wait();
}

std::vector<Command> JourneyFiles::recorded_commands() {
    flush();
    return state_->recorder.commands();
}

std::filesystem::path JourneyFiles::replay_file(const RunRecord& record) {
    flush();
    return state_->replays.file_of({.seed = record.seed, .serial = record.serial});
}

std::optional<Message> JourneyFiles::take_notice() {
    return state_->notices.take();
}

} // namespace breath
