#pragma once

#include "engine/ui/prompts.hpp"
#include "party/tournament.hpp"

namespace breath {

class Canvas;
class Strings;

/// A player's confirm button, followed by the name of their device.
Prompt seat_prompt(const Strings& strings, Controls controls, std::optional<Device> device);

/// The title face if the name fits the width in it, or else the bold one.
Face largest_face(const Canvas& canvas, std::string_view name, int width);
/// Draws the name centred vertically, on two lines and in a thinner face if it needs them, unless the face is the
/// title's.
void draw_name(Canvas& canvas, const std::string& name, const Rect& area, TextStyle style);
/// Centred, golden, and as large as fits. The size must fit the rival's name too, so that the two match.
void draw_large_name(Canvas& canvas, const std::string& name, const Rect& area, const std::string& rival = {});

} // namespace breath
