#pragma once

#include <cstdint>
#include <string>

#include "engine/geometry.hpp"

namespace breath {

class Atlas;
struct Engine;

// What every duel shows at the top. `hud` is the atlas duel_hud.

inline constexpr Point winner_banner_place{320, 56};

void draw_round_counter(Engine& engine, const Atlas& hud, std::int64_t round);
void draw_winner_banner(Engine& engine, const Atlas& hud, Point top, const std::string& winner, std::int64_t round,
                        int energy);

} // namespace breath
