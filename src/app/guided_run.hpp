#pragma once

#include "engine/scene.hpp"

#include <optional>

namespace breath {

class Guide;
class Input;
class Player;
struct Run;

/// What the director does differently while a person plays the five-minute Journey. It is valid for one call.
class GuidedRun {
public:
    /// Nothing unless the player has such a run under way.
    static std::optional<GuidedRun> of(const Player& player);

    /// Gives the guide the time, and returns the least speed at which the scenes must play.
    double advance(double seconds, std::optional<double> turn_seconds_left) const;
    /// Whether the idle timer should stay at zero. `show_plays` is the usual answer.
    bool counts_as_busy(bool show_plays, const Input& input) const;
    bool guide_plays_the_duel() const;
    /// Whether the run has come far enough to be scored if the turn ends now.
    bool has_earned_score() const;
    /// Has the guide play the rest out of sight, and makes the scene of the score.
    SceneMaker played_out(Player& player) const;

private:
    GuidedRun(Guide& guide, const Run& run) : guide_(guide), run_(run) {}

    Guide& guide_;
    const Run& run_;
};

/// The event, except that a button which pauses counts only once it has been held. Otherwise a child who presses
/// everything would soon leave through the pause menu.
std::optional<InputEvent> with_held_pause(const InputEvent& event);

} // namespace breath
