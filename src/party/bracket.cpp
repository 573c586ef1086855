#include "party/bracket.hpp"

#include <algorithm>
#include <numeric>

#include "journey/random_streams.hpp"
#include "rules/require.hpp"

namespace breath {
namespace {

/// The order in which a first-round match gets a bye. Reversing the bits of its index spreads byes evenly over the
/// halves of the bracket, then over the quarters.
int turn_for_bye(int index, int matches) {
    int turn = 0;
    for (int bit = 1; bit < matches; bit *= 2) {
        turn = 2 * turn + index / bit % 2;
    }
    return turn;
}

std::optional<int> beaten(const std::array<std::optional<int>, 2>& rivals, std::optional<int> winner) {
    return winner ? rivals.at(rivals[0] == winner ? 1 : 0) : std::nullopt;
}

} // namespace

Bracket::Bracket(int players, Random draw) {
    require(players >= min_players && players <= max_players, "too few players, or too many");
    places_.resize(2);
    while (width() < players) {
        places_.resize(2 * places_.size());
    }
    std::vector<int> draw_order(players);
    std::iota(draw_order.begin(), draw_order.end(), 0);
    draw_order = shuffled(std::move(draw_order), draw);

    const int first_matches = width() / 2;
    auto drawn = draw_order.begin();
    for (int match = first_matches; match < width(); ++match) {
        const int upper = 2 * match;
        const bool bye = turn_for_bye(match - first_matches, first_matches) < width() - players;
        places_[upper] = *drawn++;
        if (bye) {
            places_[match] = places_[upper];
        } else {
            places_[upper + 1] = *drawn++;
        }
    }
    for (int first = first_matches; first > champion; first /= 2) {
        for (int match = first; match < 2 * first; ++match) {
            if (!is_bye(match)) {
                schedule_.push_back(match);
            }
        }
    }
    if (players > min_players) {
        schedule_.push_back(third_place);
    }
    schedule_.push_back(champion);
}

std::array<std::optional<int>, 2> Bracket::rivals(int match) const {
    const auto feeding = [this](int place) { return std::array{at(2 * place), at(2 * place + 1)}; };
    if (match == third_place) {
        return {beaten(feeding(2), at(2)), beaten(feeding(3), at(3))};
    }
    return feeding(match);
}

std::optional<int> Bracket::loser(int match) const {
    return beaten(rivals(match), at(match));
}

bool Bracket::is_bye(int match) const {
    return 2 * match >= width() && !at(2 * match + 1);
}

std::optional<int> Bracket::next() const {
    return played_ < std::ssize(schedule_) ? std::optional{schedule_[played_]} : std::nullopt;
}

void Bracket::record(int winner) {
    require(next().has_value(), "the tournament is over");
    const int match = schedule_[played_];
    const auto [upper, lower] = rivals(match);
    require(winner == upper || winner == lower, "the winner is not in that match");
    places_[match] = winner;
    ++played_;
}

std::array<int, 3> Bracket::podium() const {
    require(!next(), "there is no champion yet");
    // With three players, the only one who lost a semi-final is third.
    const auto [upper, lower] = rivals(third_place);
    const std::optional<int> third = upper && lower ? at(third_place) : std::max(upper, lower);
    return {at(champion).value(), loser(champion).value(), third.value()};
}

} // namespace breath
