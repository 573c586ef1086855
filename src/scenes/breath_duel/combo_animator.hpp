#pragma once

#include "engine/timeline.hpp"
#include "scenes/breath_duel/duel_panels.hpp"
#include "scenes/duel/arena.hpp"

namespace breath {

/// Animates the events after the attack: items fire one after another, and the combo count grows.
class ComboAnimator {
public:
    ComboAnimator(Engine& engine, Stage& stage, Arena& arena);

    /// Adds the events to the timeline. `on_event` runs as each takes effect.
    void perform(Timeline& timeline, const BreathDuel& duel, std::span<const CombatEvent> events,
                 const std::function<void(const CombatEvent&)>& on_event);
    /// Shows how much of the basic attack was blocked, if any.
    void show_blocked(const CombatEvent& event);
    /// The items that have fired so far.
    DuelPanels::Lit lit() const { return lit_; }

    /// Shields and flames on the fighters, and the combo's count.
    void draw(Canvas& canvas, const BothVitals& vitals) const;

private:
    void launch(const CombatEvent& event);
    void land(const CombatEvent& event, int row);

    Engine& engine_;
    Stage& stage_;
    Arena& arena_;
    SharedAtlas atlas_;
    DuelPanels::Lit lit_{};
    int combo_ = 0;
    /// A time on the canvas's clock. The combo count stays visible while the next die rolls.
    double combo_shown_until_ = 0;
    /// The damage that the combo's items have dealt so far.
    int combo_damage_ = 0;
};

} // namespace breath
