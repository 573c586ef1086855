#include "rules/circle.hpp"

#include <array>
#include <cstdint>
#include <numeric>

#include "rules/require.hpp"

namespace breath {
namespace {

/// A small type, so that erasing from the ring moves few bytes.
using Seat = std::uint16_t;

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
    std::vector<Seat> ring(children.size());
    std::iota(ring.begin(), ring.end(), Seat{0});

    CircleResult result;
    result.counts.resize(children.size() - 1);
    int caller = 0;
    // The places in `ring` of the caller's two neighbours.
    int place_after = 1;
    int place_before = static_cast<int>(ring.size()) - 1;
    for (Count& count : result.counts) {
        const auto size = static_cast<int>(ring.size());
        const int token = children[caller].token;
        const Direction direction = direction_of(token);
        // Both directions are computed and one is picked by index: a branch on the token is mispredicted half the time.
        const auto way = static_cast<std::size_t>(direction == Direction::clockwise);
        const std::array firsts{place_after, place_before};
        const std::array lasts{place_after + (token - 1), place_before + size * max_token - (token - 1)};
        const int out = lasts[way] % size;
        count = {caller, token, direction, ring[firsts[way]], ring[out]};

        caller = ring[out];
        ring.erase(ring.begin() + out);
        place_after = out == size - 1 ? 0 : out;
        place_before = out == 0 ? size - 2 : out - 1;
    }
    result.winner = ring.front();
    return result;
}

} // namespace breath
