#pragma once

#include "rules/dice.hpp"
#include "session/campfire_state.hpp"
#include "session/draw_store.hpp"
#include "session/duel_setup.hpp"
#include "session/energy_setup.hpp"
#include "session/journey_setup.hpp"
#include "session/journey_store.hpp"
#include "session/tournament_store.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace breath {

/// One player's state in every mode. It outlives the scenes, so leaving a screen loses nothing typed on it.
struct PlayerSession {
    /// With no folder nothing is saved, and with no seed the dice differ each time. The dice return `rolls` first.
    PlayerSession(const DataFolder& folder, const Content& content, Notices& notices, const Strings& strings,
                  std::optional<std::uint64_t> seed, const std::vector<int>& rolls);

    JourneyStore journey;
    JourneySetup journey_setup;
    CampfireState campfire;
    DrawStore draws;
    TournamentStore tournament;
    DuelSetup duel;
    /// Party's duel for two has a set-up of its own, with equal figures.
    DuelSetup party_duel;
    EnergySetup energy;

    Dice dice;
    /// A separate RNG from the dice, so that dealing tokens cannot change a seeded duel.
    Random dealer;
};

} // namespace breath
