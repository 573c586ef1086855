#pragma once

#include "engine/input/event.hpp"
#include "journey/bots/bot.hpp"

#include <deque>
#include <functional>

namespace breath {

class JourneyStore;
class Scene;

/// Plays a map or a duel on the real scene, with the presses and at the pace of a person.
class Autoplayer {
public:
    explicit Autoplayer(JourneyStore& journey) : journey_(journey), bot_(planner_bot()) {}

    /// Returns false once the run has gone on to something that this scene does not show.
    bool play(Scene& scene, double seconds);

private:
    void plan_step(Scene& scene);
    void plan_round();

    JourneyStore& journey_;
    std::unique_ptr<Bot> bot_;
    std::deque<Action> presses_;
    double seconds_to_press_ = 0;
    /// How many steps had been taken on the map when the latest was asked for.
    int steps_ = -1;
};

/// Lets a bot play on, out of sight, until `reached` says so or the run is over.
void play_unseen(JourneyStore& journey, const std::function<bool(const Run&)>& reached);

} // namespace breath
