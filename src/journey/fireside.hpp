#pragma once

#include <optional>
#include <vector>

#include "journey/content.hpp"
#include "rules/circle.hpp"
#include "rules/dice.hpp"

namespace breath {

struct Sitter {
    const Teller* teller = nullptr;
    int token = min_token;
};
using Sitters = std::vector<Sitter>;

/// The one change that the player may make to the circle.
struct Swap {
    enum class Kind { none, seats, tokens };

    Kind kind = Kind::none;
    int first = 0;
    int second = 0;

    bool operator==(const Swap&) const = default;
};
inline constexpr std::array<std::string_view, 3> swap_names{"none", "seats", "tokens"};

/// The campfire after a land.
struct Fireside {
    static constexpr int seats = 5;

    Sitters sitters;
};

/// Seats five children, at least three of whom can win. The last teller is left out.
Fireside gather(const Content& content, const Teller* last_teller, Random& random);

/// No swap at all, then every swap of two seats or two tokens.
std::vector<Swap> all_swaps();
Sitters swapped(Sitters sitters, const Swap& swap);
/// Applies the circle rule.
CircleResult count_out(const Sitters& sitters);
/// The last child left gives a boon, and the first child out a dare.
const Teller& winner_of(const Sitters& sitters);
const Teller& first_out_of(const Sitters& sitters);

} // namespace breath
