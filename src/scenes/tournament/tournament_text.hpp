#pragma once

#include "engine/ui/prompts.hpp"
#include "party/tournament.hpp"

namespace breath {

class Canvas;
class Strings;

std::string name_of(const Strings& strings, const TournamentPlayer& player);
/// Names that begin alike come after their numbers in the list, where cutting them short cannot take those away.
std::vector<std::string> distinct_names(const Strings& strings, const std::vector<TournamentPlayer>& players);
/// Such as "Semi-final".
std::string match_title(const Strings& strings, int place);
/// What a player holds, after the glyph of its confirm button.
Prompt seat_prompt(const Strings& strings, Controls controls, std::optional<Device> device);

/// The title face if the name fits the width in it, or else the bold one.
Face largest_face(const Canvas& canvas, std::string_view name, int width);
/// In the middle of the area's height, on two lines if it needs them and the face is small.
void draw_name(Canvas& canvas, const std::string& name, const Rect& area, const TextStyle& style);
/// Centred, golden, and as large as fits. A rival's name must fit that size too, so that neither looks the greater.
void draw_grand_name(Canvas& canvas, const std::string& name, const Rect& area, const std::string& rival = {});

} // namespace breath
