#pragma once

#include "engine/scene.hpp"

namespace breath {

struct Context;

// The static pages of the attract mode.

std::unique_ptr<Scene> how_to_play_poster(Context& context);
std::unique_ptr<Scene> scores_poster(Context& context);
std::unique_ptr<Scene> title_poster(Context& context);

} // namespace breath
