#include "party/bracket.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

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

} // namespace

Bracket::Bracket(int players, Random shuffler) {
    require(players >= min_players && players <= max_players, "too few players, or too many");
    entries_.resize(players);
    std::vector<int> order(players);
    std::iota(order.begin(), order.end(), 0);
    order = shuffled(std::move(order), shuffler);

    const int first_matches = first_of_round(players - 1);
    for (int match = 0; match < 2 * first_matches; ++match) {
        places_.at(match).is_match = true;
    }
    auto next_player = order.begin();
    for (int match = first_matches; match < 2 * first_matches; ++match) {
        if (turn_for_bye(match - first_matches, first_matches) < 2 * first_matches - players) {
            enter(*next_player++, match);
        } else {
            enter(*next_player++, 2 * match);
            enter(*next_player++, 2 * match + 1);
        }
    }
}

int Bracket::width() const {
    return first_of_round(std::ranges::max(entries_, {}, &Entry::place).place);
}

Bracket::Rivals Bracket::rivals(int match) const {
    return match == third_place ? Rivals{loser(2), loser(3)} : Rivals{at(2 * match), at(2 * match + 1)};
}

std::optional<int> Bracket::loser(int match) const {
    if (!is_match(match) || !at(match)) {
        return std::nullopt;
    }
    const Rivals both = rivals(match);
    return both.at(both[0] == at(match) ? 1 : 0);
}

int Bracket::place_after_finalists() const {
    const auto has_finalist = [this](int place) { return is_open(place) || is_here(at(place)); };
    return 1 + static_cast<int>(std::ranges::count_if(std::array{2, 3}, has_finalist));
}

int Bracket::reached(int player) const {
    int place = entries_.at(player).place;
    while (place > champion && at(place / 2) == player) {
        place /= 2;
    }
    return place;
}

bool Bracket::is_still_in(int player) const {
    const int match = reached(player) / 2;
    const bool plays_for_third = match / 2 == champion && has_third_place_match() && is_open(third_place);
    return is_here(player) && match >= champion && (is_open(match) || plays_for_third);
}

std::optional<int> Bracket::match_of(int player) const {
    for (const int match : {reached(player) / 2, third_place}) {
        const Rivals both = rivals(match);
        if (is_playable(match) && (both[0] == player || both[1] == player)) {
            return match;
        }
    }
    return std::nullopt;
}

std::vector<int> Bracket::schedule() const {
    std::vector<int> matches;
    for (int first = width() / 2; first > champion; first /= 2) {
        for (int match = first; match < 2 * first; ++match) {
            if (is_match(match)) {
                matches.push_back(match);
            }
        }
    }
    if (has_third_place_match()) {
        matches.push_back(third_place);
    }
    matches.push_back(champion);
    return matches;
}

std::vector<int> Bracket::playable() const {
    std::vector<int> matches = schedule();
    std::erase_if(matches, [this](int match) { return is_postponed(match); });
    matches.insert(matches.end(), postponed_.begin(), postponed_.end());
    std::erase_if(matches, [this](int match) { return !is_playable(match); });
    std::stable_partition(matches.begin(), matches.end(), [this](int match) { return match == called_; });
    return matches;
}

std::optional<int> Bracket::next() const {
    const std::vector<int> matches = playable();
    return matches.empty() ? std::nullopt : std::optional{matches.front()};
}

bool Bracket::is_postponed(int match) const {
    return is_open(match) && std::ranges::find(postponed_, match) != postponed_.end();
}

std::vector<int> Bracket::fairest_rivals(std::vector<int> players) const {
    std::erase_if(players, [this](int player) { return !can_meet_arrival(player); });
    // A bye comes first, and then a free pass that a withdrawal has left.
    const auto rounds_ahead = [this](int player) {
        return std::pair{first_of_round(entries_.at(player).place), first_of_round(reached(player))};
    };
    if (!players.empty()) {
        const auto fewest = rounds_ahead(std::ranges::min(players, {}, rounds_ahead));
        std::erase_if(players, [&](int player) { return rounds_ahead(player) != fewest; });
    }
    return players;
}

void Bracket::record(int winner, Outcome how) {
    const int match = required_match_of(winner);
    places_.at(match).player = winner;
    places_.at(match).outcome = how;
    fix(match);
    results_.push_back(match);
    settle_forfeits();
}

void Bracket::withdraw(int player) {
    require_player(player);
    require(!has_withdrawn(player), "the player has withdrawn already");
    require(std::ranges::count(entries_, false, &Entry::withdrawn) > 1, "nobody would be left");
    entries_[player].withdrawn = true;
    settle_forfeits();
}

void Bracket::bring_back(int player) {
    require_player(player);
    require(has_withdrawn(player), "the player has not withdrawn");
    entries_[player].withdrawn = false;
    settle_forfeits();
}

void Bracket::add_against(int rival) {
    require_player(rival);
    require(can_meet_arrival(rival), "there is no room beside that player");
    // The two who have been called keep their turn.
    if (const std::optional<int> match = next(); match && !is_postponed(*match)) {
        called_ = match;
    }
    const int place = entries_[rival].place;
    places_.at(place) = {.is_match = true};
    entries_.emplace_back();
    enter(rival, 2 * place);
    enter(players() - 1, 2 * place + 1);
    settle_forfeits();
}

void Bracket::call(int player) {
    called_ = required_match_of(player);
    std::erase(postponed_, *called_);
}

void Bracket::postpone(int player) {
    const int match = required_match_of(player);
    if (called_ == match) {
        called_.reset();
    }
    std::erase(postponed_, match);
    postponed_.push_back(match);
}

bool Bracket::is_playable(int match) const {
    return is_open(match) && is_here(rivals(match)[0]) && is_here(rivals(match)[1]);
}

bool Bracket::can_meet_arrival(int player) const {
    const int place = entries_.at(player).place;
    return players() < max_players && is_here(player) && 2 * place < place_count && !places_.at(place / 2).fixed;
}

int Bracket::required_match_of(int player) const {
    require_player(player);
    const std::optional<int> match = match_of(player);
    require(match.has_value(), "the player has no match to play now");
    return match.value();
}

void Bracket::require_player(int player) const {
    require(player >= 0 && player < players(), "there is no such player");
}

void Bracket::enter(int player, int place) {
    places_.at(place) = {.player = player};
    entries_.at(player).place = place;
}

void Bracket::fix(int place) {
    if (is_match(place) && !std::exchange(places_.at(place).fixed, true) && place != third_place) {
        fix(2 * place);
        fix(2 * place + 1);
    }
}

void Bracket::settle_forfeits() {
    for (int match = place_count / 2 - 1; match >= 0; --match) {
        Place& place = places_.at(match);
        if (!place.is_match || place.fixed) {
            continue;
        }
        place = {.is_match = true};
        const int feeder = 2 * std::max(match, champion);
        const auto [upper, lower] = rivals(match);
        if (is_open(feeder) || is_open(feeder + 1) || (is_here(upper) && is_here(lower))) {
            continue;
        }
        place.outcome = Outcome::forfeit;
        if (is_here(upper) || is_here(lower)) {
            place.player = is_here(upper) ? upper : lower;
        }
    }
}

} // namespace breath
