#pragma once

#include <functional>

#include "game/test_session.hpp"
#include "journey/bots/bot.hpp"

namespace breath {

/// Plays a run through the real scenes: a bot decides, and the pilot finds the buttons for it.
/// It keeps a run of its own by the rules alone, and throws if the game's ever differs.
class BotDriver {
public:
    BotDriver(TestSession& session, BotKind kind);

    /// Plays until the run is over, or `done` says so.
    void fly(const std::function<bool(const Run&)>& done = nullptr);

    /// Called just before each press that decides something.
    std::function<void()> on_decision;

private:
    void press_for(const TakePath& take);
    void press_for(const Walk& walk);
    void press_for(const SwapItem& swap);
    void press_for(const Accept& accept);
    void press_for(const DuelMove& move);
    void press_for(const Keep& keep);
    void press_for(const Buy& buy);
    void press_for(const Train& train);
    void press_for(const Preview& preview);
    void press_for(const StartCount& count);
    void press_for(const Proceed& proceed);

    void await_scene();
    void await(std::string_view key);
    void decide_on(std::string_view shown, const Rect& within = screen);
    void make_room(const Items& held, int slot);
    void arrange(const Swap& swap);

    TestSession& session_;
    std::unique_ptr<Bot> bot_;
    Run twin_;
};

/// A seed with which the planner wins by the rules alone, with the first hero on the usual difficulty.
std::uint64_t winning_seed(bool teaching);

} // namespace breath
