#include "rules/draw.hpp"

#include <algorithm>

#include "rules/dice.hpp"
#include "rules/require.hpp"

namespace breath {
namespace {

/// Removes one entrant, each with the same chance.
int take_winner(std::vector<int>& pool, std::uint64_t seed, int round) {
    require(!pool.empty(), "nobody to draw");
    // The seed and the sum are each hashed, so that neither neighbouring seeds nor rounds share numbers.
    Random random{Random{Random{seed}.next() + static_cast<unsigned>(round)}.next()};
    const auto place = pool.begin() + random.between(0, static_cast<int>(pool.size()) - 1);
    const int winner = *place;
    pool.erase(place);
    return winner;
}

} // namespace

int Draw::prizes_won() const {
    return static_cast<int>(
        std::count_if(rounds.begin(), rounds.end(), [](const DrawRound& round) { return !round.absent; }));
}

std::vector<int> Draw::pool_of(int round) const {
    const int entered = round < std::ssize(rounds) ? rounds[round].entrants : static_cast<int>(entrants.size());
    std::vector<char> out(entered);
    for (int earlier = 0; earlier < round; ++earlier) {
        const DrawRound& past = rounds.at(earlier);
        out.at(past.drawn) = past.back_from == 0 || past.back_from > round ? 1 : 0;
    }
    std::vector<int> in;
    in.reserve(entered);
    for (int entrant = 0; entrant < entered; ++entrant) {
        if (out[entrant] == 0) {
            in.push_back(entrant);
        }
    }
    return in;
}

std::vector<int> Draw::pool() const {
    return pool_of(static_cast<int>(rounds.size()));
}

std::vector<std::string> Draw::yet_to_win() const {
    std::vector<std::string> names = entrants;
    for (const DrawRound& round : rounds) {
        if (!round.absent) {
            names[round.drawn].clear();
        }
    }
    std::erase(names, std::string{});
    return names;
}

bool Draw::can_draw() const {
    return prizes_won() < std::ssize(prizes) && std::ssize(rounds) < max_draw_rounds && !pool().empty();
}

bool Draw::can_restore_winner() const {
    return started() && rounds.back().absent && rounds.back().back_from == 0 && prizes_won() < std::ssize(prizes) &&
           prizes[prizes_won()] == rounds.back().prize;
}

void Draw::draw_next() {
    require(can_draw(), "nothing to draw");
    rounds.push_back({static_cast<int>(entrants.size()), next_winners(*this, 1).front(), prizes[prizes_won()]});
}

void Draw::put_back(int round) {
    DrawRound& missed = rounds.at(round);
    require(missed.absent && missed.back_from == 0, "not absent");
    missed.back_from = static_cast<int>(rounds.size());
}

Draw redrawn(Draw draw) {
    int entered = 0;
    for (int number = 0; number < std::ssize(draw.rounds); ++number) {
        DrawRound& round = draw.rounds[number];
        require(round.entrants >= entered && round.entrants <= std::ssize(draw.entrants), "entrants were removed");
        require(round.back_from == 0 ||
                    (round.absent && round.back_from > number && round.back_from <= std::ssize(draw.rounds)),
                "put back at the wrong time");
        entered = round.entrants;
        std::vector<int> pool = draw.pool_of(number);
        round.drawn = take_winner(pool, draw.seed, number);
    }
    return draw;
}

std::vector<int> next_winners(const Draw& draw, int count) {
    std::vector<int> pool = draw.pool();
    std::vector<int> winners(count);
    auto round = static_cast<int>(draw.rounds.size());
    for (int& winner : winners) {
        winner = take_winner(pool, draw.seed, round++);
    }
    return winners;
}

} // namespace breath
