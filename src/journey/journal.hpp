#pragma once

#include <map>
#include <set>
#include <string>

#include "journey/run.hpp"

namespace breath {

/// How many shares of its damage a past run keeps.
inline constexpr std::size_t recorded_shares = 8;

/// An item of a past run's belt.
struct BeltRecord {
    std::string id;
    int base = 0;
    int rank = 1;

    bool operator==(const BeltRecord&) const = default;
};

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
    /// Empty for a run that ended with its win, or was given up.
    std::string beaten_by;
    int score = 0;
    RunStats stats;
    // A record from version 0.1 has none of the rest.
    int tier = 0;
    /// The id of its challenge or its rule of the day, if any.
    std::string challenge;
    std::vector<std::string> locked;
    std::vector<BeltRecord> belt;
    std::vector<std::string> charms;
    int marks = 0;
    Deeds deeds;
    /// The largest shares, and the sum of the rest. With every share, a full history would take several megabytes more.
    DamageShares damage;
    std::int64_t other_damage = 0;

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
    /// The feats earned, each with the serial of the run in which it was.
    std::map<std::string, int> feats;
    /// Heroes who are unlocked without their feats, because the player had them in version 0.1.
    std::set<std::string> kept_heroes;
    /// For each hero who has won on the hardest difficulty, the highest tier won since.
    std::map<std::string, int> tiers;
    /// The ids of the challenges won, of the heroes who have won, and of the children who have told the ending.
    std::set<std::string> challenges;
    std::set<std::string> winners;
    std::set<std::string> endings;

    bool operator==(const Journal&) const = default;
};

/// The energy gathered at the tallies, and for a win, the energy left at it as well.
int score_of(const Run& run);

/// Whether there are other runs, and this one has a higher score than all of them.
bool is_best_score(const Journal& journal, const Run& run);

/// Whether the player has finished a level that used the idea.
bool has_learnt(const Journal& journal, Idea idea);

/// The highest tier that the hero has won, or 0.
int highest_tier_won(const Journal& journal, const Hero& hero);
/// The highest tier that the hero may play, or 0 until the hardest difficulty is won.
int highest_tier_open(const Journal& journal, const Content& content, const Hero& hero);

/// Records what the run has met, how far it has got, and what it has won. Returns whether the journal changed.
bool note_progress(Journal& journal, const Run& run);

RunRecord record_of(const Run& run, int date);
/// The set-up that plays the record's seed again, or none if the content has lost its hero or its rules.
std::optional<RunSetup> setup_of(const RunRecord& record, const Content& content);

/// Adds a run that is over or given up to the history. Adding it again replaces its record.
void record_run(Journal& journal, const Run& run, int date);

} // namespace breath
