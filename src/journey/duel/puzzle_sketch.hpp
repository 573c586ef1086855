#pragma once

#include <vector>

#include "journey/duel/breath_duel.hpp"

namespace breath {

/// A line of play that is being tried out: a number for each round that a puzzle has left.
class PuzzleSketch {
public:
    struct Step {
        /// As the steps before leave it.
        BreathDuel duel;
        int number = 0;
        std::int64_t dealt = 0;
    };

    /// The puzzle must not be over. Each roll starts unblown.
    explicit PuzzleSketch(const BreathDuel& duel);

    /// From the current round. They end early if one of them solves the puzzle.
    const std::vector<Step>& steps() const { return steps_; }
    /// The number must be in that step's reach. Later steps keep their numbers if they can still afford them.
    void choose(std::size_t step, int number);

private:
    void play_out(BreathDuel duel, const std::vector<int>& wanted);

    std::vector<Step> steps_;
};

} // namespace breath
