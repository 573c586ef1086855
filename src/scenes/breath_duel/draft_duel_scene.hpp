#pragma once

#include "scenes/breath_duel/breath_duel_scene.hpp"
#include "scenes/duel/match.hpp"

namespace breath {

/// A duel between two players by the Breath rules, with the items of the draft.
class DraftDuelScene : public BreathDuelScene {
public:
    DraftDuelScene(Context& context, const SharedMatch& match);
    /// After the draft, whose seats it keeps.
    DraftDuelScene(Context& context, const SharedMatch& match, const Seats& seats);

private:
    DraftDuelScene(Context& context, const SharedMatch& match, const Seats& seats, BreathDuel duel);

    Played make_move(const DuelMove& move) override;
    SceneMaker loadout_scene() override;
    std::vector<Control> ending_controls() override;

    SharedMatch match_;
    BreathDuel duel_;
};

} // namespace breath
