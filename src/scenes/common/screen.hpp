#pragma once

namespace breath {

enum class Screen {
    title,
    journey_setup,
    /// Whichever scene the run is at.
    journey,
    ending,
    almanac,
    history,
    credits,
    /// The credits after a run, which lead back to its summary.
    closing_credits,
    duel_setup,
    /// By the rules that the set-up names; the Breath rules begin with the draft.
    duel,
    energy_setup,
    tally,
    campfire_setup,
    campfire,
    party,
    /// The choice of a hero for the five-minute Journey.
    quick_start,
    /// Party's duel. It starts at once, on a fresh copy of Duel mode's set-up.
    duel_for_two,
    /// That duel again, and its set-up.
    party_duel,
    party_duel_setup,
    /// Whichever scene the tournament is at.
    tournament,
};

} // namespace breath
