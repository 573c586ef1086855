#include "scenes/breath_duel/draft_duel_scene.hpp"

#include "engine/engine.hpp"
#include "journey/bots/computer_opponent.hpp"
#include "scenes/common/loadout_scene.hpp"

namespace breath {
namespace {

MatchInfo match_info(const Match& match, const Content& content) {
    const DuelSetup& setup = match.setup();
    const auto& [first, second] = setup.sides;
    return {setup.arena(content),
            {first.fighter.name, second.fighter.name},
            {first.character, second.character},
            setup.opponent,
            match.home(),
            setup.seats_swapped};
}

} // namespace

DraftDuelScene::DraftDuelScene(Context& context, const SharedMatch& match)
    : DraftDuelScene(context, match, match->open_duel()) {}

DraftDuelScene::DraftDuelScene(Context& context, const SharedMatch& match, BreathDuel duel)
    : BreathDuelScene(context, duel, match_info(*match, context.content),
                      side_controllers(match->setup().opponent, computer_move)),
      match_(match), duel_(std::move(duel)) {
    set_sound("duel");
    begin();
}

BreathDuelScene::Played DraftDuelScene::make_move(const DuelMove& move) {
    std::optional<RoundResult> round_result = match_->make_move(duel_, move);
    return {duel_, std::move(round_result)};
}

SceneMaker DraftDuelScene::loadout_scene() {
    const auto loadout_of_side = [this](int side) {
        return Loadout{match_->setup().sides.at(side).fighter.name, shown().sides.at(side).items,
                       sample_holder(context().content, shown().vitals.at(side).power)};
    };
    return maker<LoadoutScene>(std::ref(context()), std::vector{loadout_of_side(0), loadout_of_side(1)});
}

std::vector<Control> DraftDuelScene::ending_controls() {
    return links(match_->ending());
}

} // namespace breath
