#pragma once

#include "party/bracket.hpp"

namespace breath {

inline constexpr int medal_count = 3;

struct Standing {
    int player = 0;
    /// From 1.
    int place = 0;

    bool operator==(const Standing&) const = default;
};

/// The final places, best first, of all who have not withdrawn. It is empty until the tournament is over.
///
/// Those who went out in the same round share a place. A medal is never shared: it goes to the one who lost to the
/// better player.
std::vector<Standing> standings(const Bracket& bracket);

} // namespace breath
