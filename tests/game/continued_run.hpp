#pragma once

#include "data/saves/journey_files.hpp"
#include "game/data_folder.hpp"
#include "journey/trail.hpp"

namespace breath {

/// A run with no lesson that has come straight to the fork before that level.
inline Run run_before_level(int level_index, std::uint64_t seed = 3, const Content& content = frozen_content()) {
    Run run = start_run(
        content,
        {.seed = seed, .hero = &content.heroes.front(), .difficulty = &content.default_difficulty(), .serial = 1});
    run.level_index = run.stats.levels = level_index;
    run.fork = generate_fork(run, level_index);
    run.map = {};
    run.phase = Phase::trail;
    return run;
}

/// A data folder that holds a run and a journal.
class FolderWithRun {
public:
    FolderWithRun(const Run& run, const Journal& journal) {
        JourneyFiles files{saves_.path(), *run.content};
        files.save(journal);
        files.save(SavedRuns{.current = run});
        files.flush();
    }

    Lines flags_for(const std::string& language) const { return in_folder(saves_, {"--lang", language}); }

private:
    ScratchFolder saves_;
};

/// Saves a run that a test has arranged, and continues it from the title screen.
class ContinuedRun : private FolderWithRun, public TestSession {
public:
    explicit ContinuedRun(const Run& arranged, const Journal& journal = {}, InputMethod method = InputMethod::keyboard,
                          const std::string& language = "en")
        : FolderWithRun(arranged, journal), TestSession(flags_for(language), method, *arranged.content) {
        enter();
        driver().wait(1);
    }
};

} // namespace breath
