#pragma once

#include "engine/world/stage.hpp"
#include "scenes/common/game_scene.hpp"
#include "session/tournament_store.hpp"

namespace breath {

/// The top three players on the podium, at the end of a tournament.
class PodiumScene : public GameScene {
public:
    PodiumScene(Context& context, TournamentStore& store);

    std::string_view name() const override { return "podium"; }
    void update(double seconds) override { stage_.advance(seconds); }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    void go_back() override { go_to(Screen::party); }

    void add_crowd();
    void ask_for_another();

    TournamentStore& store_;
    SharedAtlas art_;
    SharedAtlas effects_;
    SharedAtlas children_;
    std::array<SharedAtlas, 3> fighters_;
    std::array<std::string, 3> names_;
    Stage stage_;
};

} // namespace breath
