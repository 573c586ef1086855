#include "journey/duel/passing.hpp"

namespace breath {

std::optional<BreathDuel> after_passing(const BreathDuel& duel, int number) {
    if (duel.chooses_last()) {
        return std::nullopt;
    }
    BreathDuel next = duel;
    Dice never_rolled{0};
    play(next, {DuelMove::Kind::blow, number}, never_rolled);
    return next;
}

} // namespace breath
