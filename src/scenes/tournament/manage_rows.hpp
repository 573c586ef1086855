#pragma once

#include "scenes/tournament/tournament_view.hpp"

namespace breath {

class Strings;

// What the host's dialog shows of each player, match and step. A row is drawn over its plate and its controls.

constexpr Rect row_plate(const Rect& row) {
    return {row.x + 19, row.y, row.width - 19, row.height};
}

constexpr Rect row_name_field(const Rect& row) {
    return {row.x + 44, row.y + 8, 204, 20};
}

constexpr Rect row_player_button(const Rect& row) {
    return {row.right() - 92, row.y + 8, 86, 20};
}

constexpr Rect row_match_buttons(const Rect& row) {
    return {row.right() - 197, row.y + 8, 192, 20};
}

void draw_player_row(Engine& engine, const TournamentView& view, int player, const Rect& row);
/// Both of the match's players must be known.
void draw_match_row(Engine& engine, const TournamentView& view, int match, const Rect& row);
/// Such as "Ana beat Bia".
std::string describe_last_step(const Strings& strings, const Tournament& tournament);

} // namespace breath
