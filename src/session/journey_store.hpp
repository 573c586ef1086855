#pragma once

#include "data/saves/data_folder.hpp"
#include "data/saves/journey_files.hpp"
#include "journey/commands.hpp"

namespace breath {

/// The player's runs and journal, kept in step with their files. Nothing is read until it is asked for.
class JourneyStore {
public:
    /// With no folder, nothing is saved and every hero is unlocked.
    JourneyStore(DataFolder folder, const Content& content) : folder_(std::move(folder)), content_(content) {}

    const Journal& journal() { return opened().journal; }
    const SavedRuns& runs() { return opened().runs; }
    bool can_continue() { return !runs().unfinished().empty(); }
    bool unlocked(const Hero& hero);
    /// There must be one.
    const Run& run() const { return unsaved_ ? *unsaved_ : state_.value().runs.current.value(); }

    /// The usual hero and difficulty stand in for any that the set-up lacks. A run that was under way is shelved,
    /// so there must be room. With `may_teach`, a player who has never cleared a level gets the lesson.
    void start(RunSetup setup, bool may_teach);
    // These take one of the unfinished runs.
    void resume(const Run& unfinished);
    void give_up(const Run& unfinished);
    /// A run on the side, which stands in for the saved one until it is dropped, and touches no file.
    void start_unsaved(const Content& content, const RunSetup& setup);
    void drop_unsaved() { unsaved_.reset(); }
    bool is_unsaved() const { return unsaved_.has_value(); }

    /// Carries out an allowed command, and saves.
    Events issue(const Command& command);

    /// Saves again if the latest save did not work, and says whether the run is now on the disk.
    bool ensure_saved();

    /// A hero whom the latest level has unlocked, once.
    const Hero* take_unlocked() { return std::exchange(unlocked_, nullptr); }
    std::optional<Message> take_notice();

private:
    struct State {
        State(const DataFolder& folder, const Content& content);

        std::optional<JourneyFiles> files;
        Journal journal;
        SavedRuns runs;
    };

    State& opened();
    void save(bool journal_changed);

    DataFolder folder_;
    const Content& content_;
    std::optional<State> state_;
    std::optional<Run> unsaved_;
    const Hero* unlocked_ = nullptr;
};

/// Short enough to read out to a friend.
std::uint64_t fresh_seed(Random& random);

} // namespace breath
