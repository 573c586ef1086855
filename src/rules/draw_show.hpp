#pragma once

#include "rules/circle.hpp"
#include "rules/draw.hpp"

namespace breath {

/// How many sit in the last circle.
constexpr int max_finalists = 6;
/// No wave passes this size, at which the names fit on a screen.
constexpr int max_named_field = 160;

/// The way from a round's pool to its winner, who has been drawn already. The rest leave in random order, and the
/// winner is as likely to be in any seat of the last circle.
struct DrawShow {
    /// The pool. While N are left, they are the first N. The finalists come in order of seating.
    std::vector<int> field;
    /// How many are left after each wave.
    std::vector<int> waves;
    /// The finalists' names and tokens.
    std::vector<Child> circle;
    CircleResult result;
};

DrawShow show_of_round(const Draw& draw, int round);

} // namespace breath
