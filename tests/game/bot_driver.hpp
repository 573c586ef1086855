#pragma once

#include <functional>

#include "game/recorded_runs.hpp"
#include "game/test_session.hpp"
#include "journey/bots/bot.hpp"

namespace breath {

/// Plays a run through the real scenes: a bot decides, and this presses the buttons for it.
/// It keeps a run of its own by the rules alone, and throws if the game's ever differs.
class BotDriver {
public:
    /// For a `recorded_run`, which a second driver can take up where the first stopped.
    BotDriver(TestSession& session, std::shared_ptr<Bot> bot);
    /// Only for a test that passes whatever the bot decides.
    BotDriver(TestSession& session, BotKind kind);

    /// Plays until the run is over, or `done` says so.
    void play_until(const std::function<bool(const Run&)>& done);
    void play_to_end();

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
    void await(const std::string& key);
    void decide_on(std::string_view id, int index = 0);
    void make_room(const Items& held, int slot);
    void arrange(const Swap& swap);

    TestSession& session_;
    std::shared_ptr<Bot> bot_;
    Run expected_;
};

} // namespace breath
