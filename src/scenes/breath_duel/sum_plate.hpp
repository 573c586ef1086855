#pragma once

#include "journey/duel/combat_event.hpp"
#include "scenes/breath_duel/duel_look.hpp"

namespace breath {

/// The middle of the plate that hangs from that cell, near enough for something to fly at.
Point sum_place(const Rect& cell);

/// Draws (power + Spark) x Echo = attack power -> damage under a cell. `sum` may be only part of the round's.
void draw_sum(const DuelLook& look, const RoundResult& round, const AttackSum& sum, const Rect& cell, bool has_neck);

} // namespace breath
