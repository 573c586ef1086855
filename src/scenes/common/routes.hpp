#pragma once

#include "engine/scene.hpp"

namespace breath {

struct Context;

enum class Screen {
    title,
    journey_setup,
    /// Whichever scene the run is at.
    journey,
    ending,
    almanac,
    history,
    credits,
    duel_setup,
    /// By the rules that the set-up names; the Breath rules begin with the draft.
    duel,
    draft_duel,
    energy_setup,
    tally,
    campfire_setup,
    campfire,
    party,
    /// The choice of a hero for the five-minute Journey.
    quick_start,
    /// A duel for two people, with no set-up.
    duel_for_two,
    /// Whichever scene the tournament is at.
    tournament,
};

/// So that a scene can name the screen that it leads to without including it.
SceneMaker route(Screen screen_to_show, Context& context);

/// The campfire's set-up, with the roster that the event drops. Null for any other event, and for a visitor.
SceneMaker route_for_drop(const InputEvent& event, Context& context);

} // namespace breath
