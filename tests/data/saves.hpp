#pragma once

#include "data/sample_runs.hpp"
#include "data/saves/journey_files.hpp"
#include "support/messages.hpp"
#include "support/scratch_folder.hpp"

namespace breath {

/// A run that has some progress, identified by its serial number.
inline Run numbered_run(int serial) {
    static const Run sample = sample_run(1);
    Run run = sample;
    run.setup.serial = serial;
    run.stats.steps = 1;
    return run;
}

inline Journal journal_of(int serial) {
    Journal journal{.runs_started = serial, .met = {"saci"}};
    record_run(journal, numbered_run(serial), 20261225);
    return journal;
}

struct Saves {
    std::string notices() {
        files.flush();
        std::string all;
        while (const std::optional<Message> notice = files.take_notice()) {
            all += in_english(*notice) + '\n';
        }
        return all;
    }

    void check_one_notice(const std::string& words) {
        const std::string all = notices();
        CHECK_THAT(all, mentions(words));
        CHECK(std::count(all.begin(), all.end(), '\n') == 1);
    }

    void save_both(int serial) {
        files.save(SavedRuns{numbered_run(serial)});
        files.save(journal_of(serial));
        files.flush();
    }

    /// 0 for none.
    int loaded_serial() { return files.load_runs().current.value_or(Run{}).setup.serial; }
    std::string stored(const std::string& name) const { return contents_of(folder.path() / name); }

    ScratchFolder folder;
    JourneyFiles files{folder.path(), frozen_content()};
};

} // namespace breath
