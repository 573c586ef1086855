#include "rules/draw_show.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "support/catch.hpp"
#include "support/draws.hpp"

using namespace breath;

namespace {

/// Whether the tallies could come from equal chances: their chi-squared is within five deviations of its mean.
bool look_equal(const std::vector<int>& tallies) {
    const auto cells = static_cast<double>(tallies.size());
    double total = 0;
    double squares = 0;
    for (const int tally : tallies) {
        total += tally;
        squares += 1.0 * tally * tally;
    }
    return squares * cells / total - total < cells - 1 + 5 * std::sqrt(2 * (cells - 1));
}

} // namespace

TEST_CASE("Every entrant has the same chance of each prize, over consecutive seeds") {
    CHECK_FALSE(look_equal({1'150, 1'000, 850}));
    const int size = GENERATE(3, 7, 150);
    Draw draw = draw_among(size);
    std::vector<std::vector<int>> wins(3, std::vector<int>(size));
    for (draw.seed = 0; draw.seed < 15'000; ++draw.seed) {
        const std::vector<int> winners = next_winners(draw, 3);
        for (std::size_t prize = 0; prize < wins.size(); ++prize) {
            ++wins[prize][winners[prize]];
        }
    }
    CHECK(std::all_of(wins.begin(), wins.end(), look_equal));
}

TEST_CASE("A winner foretells neither the next prize's nor the next seed's") {
    constexpr int size = 6;
    Draw draw = draw_among(size);
    std::vector<int> with_next_prize(std::size_t{size} * (size - 1));
    std::vector<int> with_next_seed(std::size_t{size} * size);
    int before = 0;
    for (draw.seed = 1; draw.seed < 20'000; ++draw.seed) {
        const std::vector<int> won = next_winners(draw, 2);
        ++with_next_prize[won[0] * (size - 1) + won[1] - (won[1] > won[0] ? 1 : 0)];
        ++with_next_seed[std::exchange(before, won[0]) * size + won[0]];
    }
    CHECK(look_equal(with_next_prize));
    CHECK(look_equal(with_next_seed));
}

TEST_CASE("A seed draws the same winners in every version, and nobody twice") {
    CHECK(next_winners(draw_among(150, 42), 3) == std::vector{50, 94, 59});
    const std::vector<int> all = next_winners(draw_among(max_entrants), max_entrants);
    CHECK(std::set(all.begin(), all.end()).size() == max_entrants);
}

TEST_CASE("An absent entrant stays out until put back, and a late one is in from then on") {
    Draw draw = draw_among(2);
    draw.draw_next();
    const int absent = draw.rounds[0].drawn;
    draw.rounds[0].absent = true;
    CHECK(draw.can_restore_winner());
    draw.draw_next();
    CHECK(draw.rounds[1] == DrawRound{2, 1 - absent, draw.prizes[0]});
    CHECK_FALSE(draw.can_draw());
    CHECK(draw.yet_to_win() == std::vector{draw.entrants[absent]});

    draw.entrants.emplace_back("Late");
    CHECK(draw.pool() == std::vector{2});
    draw.put_back(0);
    CHECK(draw.pool() == std::vector{absent, 2});
    CHECK(draw.pool_of(1) == std::vector{1 - absent});
    draw.draw_next();
    CHECK(draw.rounds[2].prize == draw.prizes[1]);
    CHECK(redrawn(draw) == draw);
}

TEST_CASE("At any size, the show thins the whole pool to a circle whose count ends on the winner") {
    const int size = GENERATE(1, 2, 6, 7, 35, 150, 161, 1'000, max_entrants);
    Draw draw = draw_among(size, size);
    draw.draw_next();
    DrawShow show = show_of_round(draw, 0);
    const int seat = play_circle(show.circle).winner;
    CHECK(show.field[seat] == draw.rounds[0].drawn);
    CHECK(show.circle[seat].name == draw.entrants[draw.rounds[0].drawn]);
    CHECK(std::ssize(show.circle) == std::min(size, max_finalists));
    CHECK((show.waves.empty() ? size : show.waves.back()) == std::ssize(show.circle));
    CHECK(std::is_sorted(show.waves.rbegin(), show.waves.rend()));
    CHECK(std::count(show.waves.begin(), show.waves.end(), max_named_field) == (size > max_named_field ? 1 : 0));
    std::sort(show.field.begin(), show.field.end());
    CHECK(show.field == draw.pool_of(0));
}

TEST_CASE("Any seat is as likely to win, and any entrant to reach the circle") {
    const int size = GENERATE(2, 3, 4, 5, 20);
    std::vector<int> seats(std::min(size, max_finalists));
    std::vector<int> finalists(size);
    for (std::uint64_t seed = 0; seed < 3'000; ++seed) {
        Draw draw = draw_among(size, seed);
        draw.draw_next();
        const DrawShow show = show_of_round(draw, 0);
        ++seats[show.result.winner];
        ++finalists[show.field[seed % seats.size()]];
    }
    CHECK(look_equal(seats));
    CHECK(look_equal(finalists));
}
