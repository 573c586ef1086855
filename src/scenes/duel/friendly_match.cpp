#include "scenes/duel/friendly_match.hpp"

#include "rules/dice.hpp"

namespace breath {

FriendlyMatch::FriendlyMatch(const Context& context, DuelSetup& setup, Dice& dice, DuelScreens screens)
    : context_(context), setup_(setup), played_(setup.next_duel()), dice_(dice),
      home_(screens.setup), ending_{{{{138, 280, 118, 22}, "duel.rematch", "icon_duel", screens.duel},
                                     {{261, 280, 118, 22}, "duel.change", "", screens.setup},
                                     {{384, 280, 118, 22}, "menu.main", "", Screen::title}}} {}

Round FriendlyMatch::attack(ClassicDuel& duel) {
    const Round round = duel.play(dice_.roll());
    count_win(duel.winner());
    return round;
}

const Draft& FriendlyMatch::open_draft() {
    return setup_.draft = deal_draft(context_.content, context_.dealer);
}

BreathDuel FriendlyMatch::open_duel() {
    return start_draft_duel(setup_.draft, played_.sides[0].fighter, played_.sides[1].fighter, dice_);
}

std::optional<RoundResult> FriendlyMatch::make_move(BreathDuel& duel, const DuelMove& move) {
    std::optional<RoundResult> round_result = play(duel, move, dice_);
    count_win(duel.winner());
    return round_result;
}

void FriendlyMatch::count_win(std::optional<int> side) {
    if (side && setup_.wins) {
        ++setup_.wins->at(played_.seats_swapped ? 1 - *side : *side);
    }
}

} // namespace breath
