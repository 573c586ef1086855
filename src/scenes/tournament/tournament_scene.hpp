#pragma once

#include "scenes/common/game_scene.hpp"
#include "session/tournament_store.hpp"

namespace breath {

/// What the tournament's screens share: the store, and the host's commands that more than one of them offers.
class TournamentScene : public GameScene {
protected:
    TournamentScene(Context& context, TournamentStore& store) : GameScene(context), store_(store) {}

    TournamentStore& store() const { return store_; }
    /// Takes the step, or explains why it cannot.
    void decide(const TournamentStep& step);
    void export_results();
    void open_show_options();
    /// Asks, then clears the bracket and goes to the set-up.
    void ask_to_reset(const std::string& question_key, std::string yes_key);

private:
    TournamentStore& store_;
};

} // namespace breath
