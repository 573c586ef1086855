#include "journey/duel/puzzle_sketch.hpp"

#include "journey/duel/reach.hpp"

namespace breath {

PuzzleSketch::PuzzleSketch(const BreathDuel& duel) {
    play_out(duel, {});
}

void PuzzleSketch::choose(std::size_t step, int number) {
    std::vector<int> wanted(steps_.size());
    std::ranges::transform(steps_, wanted.begin(), &Step::number);
    wanted.at(step) = number;
    play_out(steps_.front().duel, wanted);
}

void PuzzleSketch::play_out(BreathDuel duel, const std::vector<int>& wanted) {
    steps_.clear();
    Dice never_rolled{0};
    for (std::size_t index = 0; !duel.over(); ++index) {
        const bool is_kept = index < wanted.size() && blow_cost(duel, wanted[index]);
        Step& step = steps_.emplace_back(Step{duel, is_kept ? wanted[index] : duel.face});
        step.dealt = play(duel, {DuelMove::Kind::blow, step.number}, never_rolled).value().damage_to(1);
    }
}

} // namespace breath
