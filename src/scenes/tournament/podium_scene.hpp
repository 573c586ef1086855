#pragma once

#include "engine/world/stage.hpp"
#include "party/standings.hpp"
#include "scenes/tournament/tournament_scene.hpp"

namespace breath {

/// The top three players on the podium, at the end of a tournament.
class PodiumScene : public TournamentScene {
public:
    PodiumScene(Context& context, TournamentStore& store);

    std::string_view name() const override { return "podium"; }
    bool is_for_audience() const override { return true; }
    void update(double seconds) override { stage_.advance(seconds); }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    void go_back() override { go_to(Screen::party); }

    void add_crowd();

    SharedAtlas art_;
    SharedAtlas effects_;
    SharedAtlas children_;
    std::array<SharedAtlas, medal_count> fighters_;
    /// There are fewer than three if the others have withdrawn.
    std::vector<std::string> names_;
    Stage stage_;
};

} // namespace breath
