#pragma once

#include "base/strings.hpp"
#include "journey/duel/breath_duel.hpp"
#include "scenes/common/gear_art.hpp"

namespace breath {

/// The panels round the fighters of a duel by the Breath rules.
class DuelPanels {
public:
    /// A bit for each item of each side.
    using Lit = std::array<unsigned, 2>;

    DuelPanels(Engine& engine, const GearArt& gear) : engine_(engine), gear_(gear) {}

    static Point slot_place(int side, int slot);
    static Lit lit_by(const RoundResult& forecast);

    void draw_items(const BreathDuel& duel, Lit lit) const;
    /// Shield, burn and whatever else a side has gathered.
    void draw_conditions(const BreathDuel& duel, int side) const;
    /// What the foe's trick does, and in which of the coming rounds.
    void draw_trick(const BreathDuel& duel, const Clip& emblem) const;
    /// Line by line, what the round will do, on the chooser's side of the screen.
    void draw_forecast(const BreathDuel& duel, const RoundResult& forecast) const;

private:
    void draw_line(const BreathDuel& duel, const RoundResult& forecast, const CombatEvent& line,
                   const Rect& area) const;

    Engine& engine_;
    const GearArt& gear_;
};

/// The effect whose glyph and burst stand for a line.
Effect effect_of(const BreathDuel& duel, const CombatEvent& line);
/// Whether the line helps that side.
bool favours(const CombatEvent& line, int side);
/// "−12", "+3 breath".
std::string amount_text(const Strings& say, const CombatEvent& line);

} // namespace breath
