#pragma once

#include "engine/ui/prompts.hpp"
#include "party/tournament.hpp"

namespace breath {

class Canvas;
class Strings;

std::string name_of(const Strings& strings, const TournamentPlayer& player);
/// Names with the same beginning get the player's number as a prefix, so that they differ when truncated.
std::vector<std::string> distinct_names(const Strings& strings, const std::vector<TournamentPlayer>& players);
/// Such as "Semi-final".
std::string match_title(const Strings& strings, int place);
/// A player's confirm button, followed by the name of their device.
Prompt seat_prompt(const Strings& strings, Controls controls, std::optional<Device> device);

/// The title face if the name fits the width in it, or else the bold one.
Face largest_face(const Canvas& canvas, std::string_view name, int width);
/// Draws the name centred vertically, on two lines if it needs them and the face is small.
void draw_name(Canvas& canvas, const std::string& name, const Rect& area, const TextStyle& style);
/// Centred, golden, and as large as fits. The size must fit the rival's name too, so that the two match.
void draw_large_name(Canvas& canvas, const std::string& name, const Rect& area, const std::string& rival = {});

} // namespace breath
