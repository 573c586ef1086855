#pragma once

#include <string>

#include "engine/geometry.hpp"
#include "journey/idea.hpp"

namespace breath {

class JourneyStore;
struct Engine;

/// Whether the run uses the idea, and the player should be told of it.
bool is_new_idea(JourneyStore& journey, Idea idea);

/// A paper note at that corner, as tall as its sentence needs. Returns its height.
int draw_hint(Engine& engine, const std::string& sentence, Point corner, int width);

} // namespace breath
