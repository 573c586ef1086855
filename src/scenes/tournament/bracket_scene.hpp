#pragma once

#include "engine/timeline.hpp"
#include "engine/world/stage.hpp"
#include "scenes/common/game_scene.hpp"
#include "scenes/tournament/bracket_board.hpp"
#include "session/tournament_store.hpp"

namespace breath {

/// Shows how the tournament stands, and calls the next two players.
class BracketScene : public GameScene {
public:
    BracketScene(Context& context, TournamentStore& store);

    std::string_view name() const override { return "bracket"; }
    void update(double seconds) override;
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    void go_back() override { go_to(Screen::party); }

    void announce_result();
    void start_match();
    void ask_to_abandon();
    void draw_call(Canvas& canvas, int match) const;

    TournamentStore& store_;
    /// A copy, which can still be drawn once the tournament is called off.
    Tournament tournament_;
    SharedAtlas art_;
    SharedAtlas hud_;
    SharedAtlas effects_;
    Stage stage_;
    BracketBoard board_;
    Timeline timeline_;
};

} // namespace breath
