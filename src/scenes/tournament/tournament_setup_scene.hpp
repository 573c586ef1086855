#pragma once

#include "engine/world/stage.hpp"
#include "party/tournament.hpp"
#include "scenes/common/game_scene.hpp"
#include "session/tournament_store.hpp"

#include <map>

namespace breath {

/// Takes the names, the rules and the controls, then makes the draw.
class TournamentSetupScene : public GameScene {
public:
    TournamentSetupScene(Context& context, TournamentStore& store);

    std::string_view name() const override { return "tournament-setup"; }
    void update(double seconds) override { stage_.advance(seconds); }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    bool intercept(const InputEvent& event) override;
    void go_back() override { go_to(Screen::party); }

    const Tournament& tournament() const;
    void change(const std::function<void(Tournament&)>& edit);
    void add_card(std::vector<Control>& all, int index);
    Control rules_choice();
    Control controls_choice();
    void add_player();
    void ask_to_clear();
    void paste(std::string_view text);
    void start();
    void draw_line_up(Canvas& canvas) const;

    TournamentStore& store_;
    SharedAtlas art_;
    /// Each character's small atlas, by id.
    std::map<std::string, SharedAtlas> looks_;
    Stage stage_;
};

} // namespace breath
