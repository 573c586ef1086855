#pragma once

#include <optional>

#include "journey/duel/breath_duel.hpp"

namespace breath {

class CombatResolver;

// The foe's trick at each point of a round. Each does nothing unless the trick is in play.

/// Whether the trick changes the track itself, before the hero blows.
constexpr bool bends_track(TrickKind kind) {
    return kind == TrickKind::swallow || kind == TrickKind::stamp || kind == TrickKind::leap ||
           kind == TrickKind::knot || kind == TrickKind::ignite || kind == TrickKind::hide;
}

/// Where the trick takes a die that has just landed.
int tricked_face(const BreathDuel& duel, int rolled);

/// The steps from the face to that number; nothing if the trick bars the way.
std::optional<int> tricked_steps(const BreathDuel& duel, int number);

/// Whether the trick has its way if the die ends on that number. False for a trick that no number escapes.
bool trick_catches(const BreathDuel& duel, int number);

/// The hero's item that a sleep would take: the awake one of smallest base.
std::optional<int> drowsiest_item(const BreathDuel& duel);

/// What the trick does once the table and the items have had their turn.
void finish_trick(const BreathDuel& duel, int number, CombatResolver& resolver);

/// Whether the trick will be in play in that round, now or to come, as things stand.
bool trick_due(const BreathDuel& duel, int round);

} // namespace breath
