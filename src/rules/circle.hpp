#pragma once

#include <span>
#include <string>
#include <vector>

namespace breath {

constexpr int min_token = 1;
constexpr int max_token = 500;
constexpr int max_children = 1'000;

struct Child {
    std::string name;
    int token = min_token;

    bool operator==(const Child&) const = default;
};

/// Children sit anticlockwise in order of entry, so an anticlockwise count goes up the indices.
enum class Direction { anticlockwise, clockwise };

Direction direction_of(int token);

/// One count round the circle. Children are identified by their index in the order of entry.
struct Count {
    int caller = 0; ///< Whose token is used: the first child, and after that the last to leave.
    int token = min_token;
    Direction direction = Direction::anticlockwise;
    int first = 0; ///< The child who is counted as "one".
    int out = 0;

    bool operator==(const Count&) const = default;
};

struct CircleResult {
    std::vector<Count> counts;
    int winner = 0;
};

/// Counts out all but one of 1 to `max_children` children.
CircleResult play_circle(std::span<const Child> children);

} // namespace breath
