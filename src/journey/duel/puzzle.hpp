#pragma once

#include <vector>

#include "journey/duel/breath_duel.hpp"

namespace breath {

/// The faces that the die will show in the puzzle's later rounds, once the creature's trick has moved it.
std::vector<int> coming_faces(const BreathDuel& duel);

/// The numbers to blow to in the rounds that are left, and all that they deal.
struct PuzzlePlan {
    std::vector<int> numbers;
    int dealt = 0;
};

/// A plan that deals much: after each round it follows the best line for each amount of breath left.
PuzzlePlan plan_puzzle(const BreathDuel& duel);

/// The energy that the creature takes if the puzzle is failed. It is never the hero's last point.
int bite_of(const BothVitals& vitals);

} // namespace breath
