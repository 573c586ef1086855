#pragma once

#include "engine/timeline.hpp"
#include "engine/world/stage.hpp"
#include "scenes/common/game_scene.hpp"
#include "scenes/tournament/bracket_board.hpp"
#include "session/tournament_store.hpp"

namespace breath {

/// Shows the bracket, and announces the next two players.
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
    void draw_next_match(Canvas& canvas, int match) const;

    TournamentStore& store_;
    /// A copy, so that it can still be drawn after the tournament is abandoned.
    Tournament tournament_;
    SharedAtlas art_;
    SharedAtlas hud_;
    SharedAtlas effects_;
    Stage stage_;
    BracketBoard board_;
    Timeline timeline_;
};

} // namespace breath
