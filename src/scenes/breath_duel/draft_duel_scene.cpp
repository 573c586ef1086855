#include "scenes/breath_duel/draft_duel_scene.hpp"

#include "engine/engine.hpp"
#include "journey/bots/computer_opponent.hpp"
#include "scenes/common/loadout_scene.hpp"

namespace breath {
namespace {

MatchInfo match_info(const Match& match, const Seats& seats, const Content& content) {
    const DuelSetup& setup = match.setup();
    const auto& [first, second] = setup.sides;
    return {setup.arena(content),
            {first.fighter.name, second.fighter.name},
            {first.character, second.character},
            match.home(),
            seats,
            setup.wins};
}

} // namespace

DraftDuelScene::DraftDuelScene(Context& context, const SharedMatch& match)
    : DraftDuelScene(context, match, Seats{match->setup(), context.engine.input.pads()}) {}

DraftDuelScene::DraftDuelScene(Context& context, const SharedMatch& match, const Seats& seats)
    : DraftDuelScene(context, match, seats, match->open_duel()) {}

DraftDuelScene::DraftDuelScene(Context& context, const SharedMatch& match, const Seats& seats, BreathDuel duel)
    : BreathDuelScene(context, duel, match_info(*match, seats, context.content),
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
    return maker<LoadoutScene>(std::ref(context()),
                               std::vector{loadout_of_side(arena().half(0)), loadout_of_side(arena().half(1))});
}

std::vector<Control> DraftDuelScene::ending_controls() {
    return links(match_->ending());
}

} // namespace breath
