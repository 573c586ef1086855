#pragma once

#include "scenes/tournament/tournament_scene.hpp"
#include "scenes/tournament/tournament_view.hpp"

namespace breath {

/// Asks which player of a match goes through without playing it.
class WalkoverScene : public TournamentScene {
public:
    WalkoverScene(Context& context, TournamentStore& store, int match);

    std::string_view name() const override { return "walkover"; }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;

    TournamentView view_;
    Bracket::Rivals rivals_;
};

} // namespace breath
