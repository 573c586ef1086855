#pragma once

#include "engine/timeline.hpp"
#include "journey/duel/breath_duel.hpp"
#include "scenes/breath_duel/duel_look.hpp"
#include "scenes/duel/arena.hpp"

namespace breath {

/// Animates a round's events: items fire into the sum, the attack lands, and then comes what follows from it.
class RoundAnimator {
public:
    /// Runs as an event takes effect.
    using OnEvent = std::function<void(const CombatEvent&)>;

    RoundAnimator(const DuelLook& look, Stage& stage, Arena& arena);

    /// Adds a round to the timeline. `sum_at` is where on the screen its sum stands.
    void perform_round(Timeline& timeline, const BreathDuel& duel, const RoundResult& round, Point sum_at,
                       const OnEvent& on_event);
    /// The same for events that build no attack.
    void perform_events(Timeline& timeline, const BreathDuel& duel, std::span<const CombatEvent> events,
                        const OnEvent& on_event);
    void clear() { played_.clear(); }
    /// The events that have taken effect since it was cleared.
    const std::vector<CombatEvent>& played() const { return played_; }

    /// Shields and flames on the fighters.
    void draw(Canvas& canvas, const BothVitals& vitals) const;

private:
    void launch(const CombatEvent& event, double seconds);
    void show_trick(const CombatEvent& event, const Trait& trait);
    void land(const CombatEvent& event, int row);
    void show_defence(const CombatEvent& hit, bool parried);

    const DuelLook& look_;
    Stage& stage_;
    Arena& arena_;
    SharedAtlas atlas_;
    std::vector<CombatEvent> played_;
    /// On the stage.
    Point sum_at_;
};

} // namespace breath
