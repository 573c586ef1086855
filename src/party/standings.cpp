#include "party/standings.hpp"

#include <algorithm>
#include <utility>

namespace breath {
namespace {

/// How far the player got, then how far whoever beat them got, and so on. Less is better.
std::vector<int> merit(const Bracket& bracket, int player) {
    const int match = bracket.reached(player) / 2;
    if (match <= Bracket::champion) {
        return {match};
    }
    if (match / 2 == Bracket::champion) {
        return {bracket.at(Bracket::third_place) == player ? 2 : 3};
    }
    const std::optional<int> winner = bracket.at(match);
    std::vector<int> chain = winner ? merit(bracket, *winner) : std::vector<int>{Bracket::place_count};
    chain.insert(chain.begin(), first_of_round(match));
    return chain;
}

} // namespace

std::vector<Standing> standings(const Bracket& bracket) {
    if (bracket.next()) {
        return {};
    }
    std::vector<std::pair<std::vector<int>, int>> ranked;
    for (int player = 0; player < bracket.players(); ++player) {
        if (!bracket.has_withdrawn(player)) {
            ranked.emplace_back(merit(bracket, player), player);
        }
    }
    std::sort(ranked.begin(), ranked.end());
    std::vector<Standing> table;
    for (int index = 0; index < std::ssize(ranked); ++index) {
        const bool shares = index > medal_count && ranked[index].first.front() == ranked[index - 1].first.front();
        table.push_back({ranked[index].second, shares ? table.back().place : index + 1});
    }
    return table;
}

} // namespace breath
