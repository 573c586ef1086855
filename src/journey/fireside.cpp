#include "journey/fireside.hpp"

#include <numeric>
#include <set>

#include "journey/random_streams.hpp"

namespace breath {
namespace {

constexpr std::size_t min_winners = 3;

std::size_t possible_winners(const Sitters& sitters) {
    std::set<const Teller*> winners;
    for (const Swap& swap : all_swaps()) {
        winners.insert(&winner_of(swapped(sitters, swap)));
    }
    return winners.size();
}

} // namespace

Fireside gather(const Content& content, const Teller* last_teller, Random& random) {
    const auto fresh = [last_teller](const Teller& teller) { return &teller != last_teller; };
    const std::vector<const Teller*> tellers = shuffled(filter(content.children, fresh), random);
    Sitters sitters(Fireside::seats);
    // The tokens all differ, so that no swap of tokens is idle.
    std::vector<int> tokens(content.trail.highest_token);
    std::iota(tokens.begin(), tokens.end(), min_token);
    do {
        tokens = shuffled(tokens, random);
        for (std::size_t seat = 0; seat < sitters.size(); ++seat) {
            sitters[seat] = {tellers.at(seat), tokens.at(seat)};
        }
    } while (possible_winners(sitters) < min_winners);
    return {sitters};
}

std::vector<Swap> all_swaps() {
    std::vector<Swap> swaps{Swap{}};
    for (const Swap::Kind kind : {Swap::Kind::seats, Swap::Kind::tokens}) {
        for (int first = 0; first < Fireside::seats; ++first) {
            for (int second = first + 1; second < Fireside::seats; ++second) {
                swaps.push_back({kind, first, second});
            }
        }
    }
    return swaps;
}

Sitters swapped(Sitters sitters, const Swap& swap) {
    if (swap.kind == Swap::Kind::seats) {
        std::swap(sitters.at(swap.first), sitters.at(swap.second));
    } else if (swap.kind == Swap::Kind::tokens) {
        std::swap(sitters.at(swap.first).token, sitters.at(swap.second).token);
    }
    return sitters;
}

CircleResult count_out(const Sitters& sitters) {
    std::vector<Child> children;
    children.reserve(sitters.size());
    for (const Sitter& sitter : sitters) {
        children.push_back({.token = sitter.token});
    }
    return play_circle(children);
}

const Teller& winner_of(const Sitters& sitters) {
    return *sitters.at(count_out(sitters).winner).teller;
}

const Teller& first_out_of(const Sitters& sitters) {
    return *sitters.at(count_out(sitters).counts.front().out).teller;
}

} // namespace breath
