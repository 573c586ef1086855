#include "rules/circle.hpp"

#include <numeric>

#include "rules/require.hpp"

namespace breath {
namespace {

/// The place that lies `steps` away from `place` in a ring of `size`.
int walk(int place, int steps, Direction direction, int size) {
    const int reached = (direction == Direction::anticlockwise ? place + steps : place - steps) % size;
    return reached < 0 ? reached + size : reached;
}

} // namespace

Direction direction_of(int token) {
    require(token >= min_token && token <= max_token, "token out of range");
    return token % 2 == 1 ? Direction::anticlockwise : Direction::clockwise;
}

CircleResult play_circle(std::span<const Child> children) {
    require(!children.empty() && children.size() <= max_children, "number of children out of range");
    for (const Child& child : children) {
        require(child.token >= min_token && child.token <= max_token, "token out of range");
    }
    std::vector<int> ring(children.size());
    std::iota(ring.begin(), ring.end(), 0);

    CircleResult result;
    result.counts.reserve(children.size() - 1);
    int caller = 0;
    // The places in `ring` of the caller's two neighbours.
    int place_after = 1;
    int place_before = static_cast<int>(ring.size()) - 1;
    for (auto size = static_cast<int>(ring.size()); size > 1; --size) {
        const int token = children[caller].token;
        const Direction direction = direction_of(token);
        const int first = direction == Direction::anticlockwise ? place_after : place_before;
        const int out = walk(first, token - 1, direction, size);
        result.counts.push_back({caller, token, direction, ring[first], ring[out]});

        caller = ring[out];
        ring.erase(ring.begin() + out);
        place_after = out == size - 1 ? 0 : out;
        place_before = out == 0 ? size - 2 : out - 1;
    }
    result.winner = ring.front();
    return result;
}

} // namespace breath
