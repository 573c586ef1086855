#pragma once

#include "engine/timeline.hpp"
#include "engine/world/stage.hpp"
#include "scenes/tournament/bracket_board.hpp"
#include "scenes/tournament/tournament_scene.hpp"

namespace breath {

/// Shows the bracket, and announces the next two players.
class BracketScene : public TournamentScene {
public:
    BracketScene(Context& context, TournamentStore& store);

    std::string_view name() const override { return "bracket"; }
    bool is_for_audience() const override { return true; }
    void update(double seconds) override;
    void draw(Canvas& canvas) const override;
    void on_top() override;

private:
    std::vector<Control> controls() override;
    bool intercept(const InputEvent& event) override;
    std::vector<Prompt> prompts() const override;
    void go_back() override { go_to(Screen::party); }

    void restart_unfit_matches();
    void follow_store();
    void show_page_of_next();
    void turn_page(int step);
    Control page_choice();
    bool resumes() const;
    void announce_result();
    void start_match();
    void draw_heading(Canvas& canvas) const;
    void draw_next_match(Canvas& canvas, int match) const;

    TournamentView view_;
    SharedAtlas hud_;
    SharedAtlas effects_;
    Stage stage_;
    std::optional<BracketBoard> board_;
    Timeline timeline_;
};

} // namespace breath
