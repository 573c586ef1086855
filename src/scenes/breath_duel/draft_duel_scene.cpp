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
    const auto& sides = match_->setup().sides;
    return loadout_of_duel(context(), shown(), {sides[0].fighter.name, sides[1].fighter.name}, arena().half(0));
}

std::vector<Control> DraftDuelScene::ending_controls() {
    return links(match_->ending());
}

} // namespace breath
