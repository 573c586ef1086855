#pragma once

#include <set>
#include <string>

#include "journey/run.hpp"

namespace breath {

/// A run in the history. It refers to content by id, so that it survives changes to the content.
struct RunRecord {
    int serial = 0;
    /// YYYYMMDD, such as 20261225.
    int date = 0;
    std::uint64_t seed = 0;
    bool daily = false;
    std::string hero;
    std::string difficulty;
    bool won = false;
    /// Empty for a run that was won or given up.
    std::string beaten_by;
    int score = 0;
    RunStats stats;

    bool operator==(const RunRecord&) const = default;
};

/// What a player keeps from run to run.
struct Journal {
    int runs_started = 0;
    /// The most levels that any one run has cleared.
    int furthest = 0;
    /// The ids of the foes, items, charms and children that the player has come across, and of the ideas learnt.
    std::set<std::string> met;
    /// Oldest first.
    std::vector<RunRecord> history;

    bool operator==(const Journal&) const = default;
};

/// The energy gathered at the tallies, and for a win, the energy left as well.
int score_of(const Run& run);

/// Whether there are other runs, and this one has a higher score than all of them.
bool is_best_score(const Journal& journal, const Run& run);

/// Whether the player has finished a level that used the idea.
bool has_learnt(const Journal& journal, Idea idea);

bool is_unlocked(const Journal& journal, const Content& content, const Hero& hero);

/// Records what the run has met and how far it has got. Returns whether the journal changed.
bool note_progress(Journal& journal, const Run& run);

/// Adds a run that is over or given up to the history. Adding it again replaces its record.
void record_run(Journal& journal, const Run& run, int date);

} // namespace breath
