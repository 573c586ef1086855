#pragma once

#include "engine/scene.hpp"

namespace breath {

struct Context;

enum class Screen { title, duel_setup, duel, energy_setup, tally, campfire_setup, campfire };

/// Scenes name where they lead and do not include one another.
SceneMaker route(Screen screen_to_show, Context& context);

} // namespace breath
