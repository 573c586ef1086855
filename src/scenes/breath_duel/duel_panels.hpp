#pragma once

#include "base/strings.hpp"
#include "journey/duel/breath_duel.hpp"
#include "scenes/common/loadout_art.hpp"

namespace breath {

/// The panels round the fighters of a duel by the Breath rules.
class DuelPanels {
public:
    using Lit = std::array<SlotSet, 2>;

    /// No line says "you" to two people. Side 0 is on the left, unless they are `swapped`.
    DuelPanels(Engine& engine, const LoadoutArt& loadout_art, bool two_people = false, bool swapped = false)
        : engine_(engine), loadout_art_(loadout_art), two_people_(two_people), swapped_(swapped) {}

    /// `half` is 0 for the left of the screen.
    static Point slot_place(int half, int slot);
    static Lit lit_by(const RoundResult& forecast);

    void draw_items(const BreathDuel& duel, Lit lit) const;
    /// A side's status effects, such as shield and burn.
    void draw_conditions(const BreathDuel& duel, int side) const;
    /// What the foe's tricks do, and in which of the coming rounds.
    void draw_tricks(const BreathDuel& duel, const Clip& emblem) const;
    /// Event by event, what the round will do, on the chooser's side of the screen.
    void draw_forecast(const BreathDuel& duel, const RoundResult& forecast) const;

private:
    int half_of(int side) const { return swapped_ ? 1 - side : side; }
    std::string_view heading_key(bool attacks) const;
    void draw_coming_rounds(const BreathDuel& duel, const Clip& emblem, Point corner) const;
    void draw_event(const BreathDuel& duel, const RoundResult& forecast, const CombatEvent& event,
                    const Rect& area) const;

    Engine& engine_;
    const LoadoutArt& loadout_art_;
    bool two_people_;
    bool swapped_;
};

/// The name shared by the event's icon, visual effect and sound.
std::string_view icon_of(const CombatEvent& event);
/// Whether the event helps that side.
bool favours(const CombatEvent& event, int side);
/// "−12", "+3 breath".
std::string amount_text(const Strings& say, const CombatEvent& event);

} // namespace breath
