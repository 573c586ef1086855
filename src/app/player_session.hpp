#pragma once

#include "app/flags.hpp"
#include "scenes/common/context.hpp"
#include "session/campfire_setup.hpp"
#include "session/journey_store.hpp"
#include "session/tournament_store.hpp"

namespace breath {

/// What every sitting shares.
struct Services {
    Engine& engine;
    Kiosk& kiosk;
    Notices& notices;
    Report report;
};

/// All that one person has at the game: the owner's, kept in the data folder, or a visitor's, which is thrown away.
class PlayerSession {
public:
    /// The usual set-ups, with what the flags give in their place.
    PlayerSession(const Services& services, SettingsStore& settings_store, const DataFolder& folder,
                  const Flags& flags);
    PlayerSession(const PlayerSession&) = delete;
    PlayerSession& operator=(const PlayerSession&) = delete;

    Context& context() { return context_; }
    const Context& context() const { return context_; }

private:
    JourneyStore journey_;
    CampfireSetup campfire_;
    TournamentStore tournament_;
    Context context_;
};

} // namespace breath
