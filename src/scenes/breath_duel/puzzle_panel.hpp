#pragma once

#include "journey/duel/puzzle_sketch.hpp"
#include "scenes/breath_duel/duel_look.hpp"

namespace breath {

/// What a creature's puzzle adds to the screen: its three rolls, what is at stake, and the way out.
class PuzzlePanel {
public:
    /// Where the creature's tricks can start.
    static constexpr int bottom = 121;

    PuzzlePanel(const DuelLook& look, const Item* prize) : look_(look), prize_(prize) {}

    /// The round whose roll is under the pointer.
    static std::optional<int> round_at(Point at);
    static bool is_on_flee(Point at);

    /// `sketch` is null unless a number is being chosen. `viewed` is the round that the track shows.
    void draw(const BreathDuel& duel, const PuzzleSketch* sketch, int viewed) const;

private:
    void draw_roll(int round, std::optional<int> face, const PuzzleSketch::Step* step, bool is_viewed) const;
    void draw_stakes(const BreathDuel& duel) const;

    const DuelLook& look_;
    const Item* prize_;
};

} // namespace breath
