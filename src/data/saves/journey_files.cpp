#include "data/saves/journey_files.hpp"

#include "data/saves/formats.hpp"
#include "data/saves/run_shelf.hpp"
#include "data/saves/save_worker.hpp"

namespace breath {

struct JourneyFiles::State {
    State(const std::filesystem::path& folder, const Content& content)
        : run(folder, {.stem = "run", .migrations = run_migrations()}, Run{.content = &content}, notices),
          shelf(folder, content, notices), journal(folder, {"journal"}, {}, notices), worker(notices) {}

    void save(const SavedRuns& runs) {
        // A run is written to its new place before its old place is given to another.
        shelf.store(runs);
        if (!runs.current) {
            run.remove();
            return;
        }
        run.save(*runs.current);
        if (!run.is_protected()) {
            shelf.remove(runs.current->setup);
        }
    }

    Notices notices;
    SaveFile<Run> run;
    RunShelf shelf;
    SaveFile<Journal> journal;
    /// Last, so that it has finished with the files before they go.
    SaveWorker worker;
};

JourneyFiles::JourneyFiles(const std::filesystem::path& folder, const Content& content)
    : state_(std::make_unique<State>(folder, content)) {}

JourneyFiles::~JourneyFiles() = default;

SavedRuns JourneyFiles::load_runs() {
    SavedRuns runs;
    state_->worker.attempt(SaveWorker::Task::load, [&] {
        runs.current = state_->run.load();
        for (const SharedRun& run : state_->shelf.load()) {
            runs.shelve(run);
        }
    });
    return runs;
}

Journal JourneyFiles::load_journal() {
    Journal journal;
    state_->worker.attempt(SaveWorker::Task::load, [&] { journal = state_->journal.load().value_or(Journal{}); });
    return journal;
}

void JourneyFiles::save(const SavedRuns& runs) {
    state_->worker.start(SaveWorker::Task::save, [&state = *state_, runs] { state.save(runs); });
}

void JourneyFiles::save(Journal journal) {
    if (std::vector<RunRecord>& history = journal.history; history.size() > most_records) {
        history.erase(history.begin(), history.end() - most_records);
    }
    state_->worker.start(SaveWorker::Task::save_journal, [&file = state_->journal, journal] { file.save(journal); });
}

bool JourneyFiles::run_is_saved() {
    return !state_->worker.failed(SaveWorker::Task::save) && !state_->run.is_protected();
}

void JourneyFiles::flush() {
    state_->worker.wait();
}

std::optional<Message> JourneyFiles::take_notice() {
    return state_->notices.take();
}

} // namespace breath
