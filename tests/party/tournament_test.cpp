#include <map>
#include <set>

#include "journey/bots/computer_opponent.hpp"
#include "party/standings.hpp"
#include "support/catch.hpp"
#include "support/test_content.hpp"
#include "support/tournaments.hpp"

namespace breath {
namespace {

/// A bracket in which every match has been given a random winner.
Bracket played_out(int players, std::uint64_t seed) {
    Random rng{seed};
    Bracket bracket{players, Random{seed}};
    while (const std::optional<int> match = bracket.next()) {
        bracket.record(bracket.rivals(*match).at(rng.between(0, 1)).value(), Bracket::Outcome::played);
    }
    return bracket;
}

int byes_among(const Bracket& bracket, int first_match, int count) {
    int byes = 0;
    for (int match = first_match; match < first_match + count; ++match) {
        byes += bracket.is_entry(match) ? 1 : 0;
    }
    return byes;
}

} // namespace

TEST_CASE("A draw seats everyone once, and spreads the byes over the first round") {
    const int players = GENERATE(range(min_players, max_players + 1));
    const Bracket bracket{players, Random{7}};
    const int width = bracket.width();
    CAPTURE(players);
    CHECK((width >= players && width / 2 < players));

    std::set<int> seated;
    for (int match = width / 2; match < width; ++match) {
        const auto [upper, lower] =
            bracket.is_entry(match) ? Bracket::Rivals{bracket.at(match)} : bracket.rivals(match);
        REQUIRE(upper);
        CHECK(seated.insert(upper.value()).second);
        CHECK((!lower || seated.insert(*lower).second));
        CHECK(bracket.at(match) == (lower ? std::nullopt : upper));
    }
    CHECK(std::ssize(seated) == players);
    CHECK(byes_among(bracket, width / 2, width / 2) == width - players);
    CHECK(byes_among(bracket, 1, width / 2 - 1) == 0);
    for (int span = 1; span < width / 2; span *= 2) {
        for (int first = width / 2; first < width; first += 2 * span) {
            CHECK(std::abs(byes_among(bracket, first, span) - byes_among(bracket, first + span, span)) <= 1);
        }
    }
}

TEST_CASE("Every size of bracket ends with one unbeaten champion and a podium of three") {
    const int players = GENERATE(range(min_players, max_players + 1));
    const Bracket bracket = played_out(players, GENERATE(1U, 2U, 3U));
    CAPTURE(players);
    CHECK(bracket.results() == bracket.schedule());
    CHECK(std::ssize(bracket.results()) == (players == 3 ? 2 : players));
    CHECK(bracket.schedule().back() == Bracket::champion);

    std::map<int, int> lost_in;
    for (const int match : bracket.schedule()) {
        if (match != Bracket::third_place) {
            CHECK(lost_in.emplace(bracket.loser(match).value(), match).second);
        }
    }
    const std::vector<Standing> table = standings(bracket);
    REQUIRE(std::ssize(table) == players);
    const auto [first, second, third] = std::array{table[0].player, table[1].player, table[2].player};
    CHECK(std::ssize(lost_in) == players - 1);
    CHECK_FALSE(lost_in.contains(first));
    CHECK(lost_in.at(second) == Bracket::champion);
    CHECK(lost_in.at(third) / 2 == Bracket::champion);
    CHECK(bracket.at(Bracket::third_place) == third);
    for (const auto& [player, place] : table) {
        CHECK((place <= 4 || place == 1 + first_of_round(lost_in.at(player))));
    }
}

TEST_CASE("A bracket refuses an invalid size or winner") {
    CHECK_THROWS_AS(Bracket(2, Random{1}), std::invalid_argument);
    CHECK_THROWS_AS(Bracket(33, Random{1}), std::invalid_argument);
    Bracket bracket{4, Random{1}};
    CHECK_THROWS_AS(bracket.record(4, Bracket::Outcome::played), std::invalid_argument);
    CHECK(standings(bracket).empty());
    Bracket over = played_out(4, 1);
    CHECK_THROWS_AS(over.record(standings(over)[0].player, Bracket::Outcome::played), std::invalid_argument);
}

TEST_CASE("The roll for the first attack is even, and a tie is rolled again") {
    int wins = 0;
    int ties = 0;
    for (int first = 0; first <= max_roll; ++first) {
        for (int second = 0; second <= max_roll; ++second) {
            Dice dice{1, {first, second, 9, 9, 1, 2}};
            const Toss toss = roll_for_first_attack(dice);
            wins += toss.rolls.size() == 1 && toss.winner() == 0 ? 1 : 0;
            ties += toss.rolls.size() == 3 && toss.winner() == 1 ? 1 : 0;
        }
    }
    CHECK(ties == 101);
    CHECK(wins == 101 * 100 / 2);
}

TEST_CASE("No place in the list, and no character, is likelier to win a tournament") {
    constexpr int tournaments = 3'000;
    std::array<int, 5> titles{};
    int matches = 0;
    int won_by_upper = 0;
    int won_by_first_attacker = 0;
    for (int seed = 0; seed < tournaments; ++seed) {
        Tournament tournament = tournament_of(titles.size(), seed);
        while (tournament.bracket().next()) {
            const MatchState match = next_match(tournament, frozen_content());
            const int winner = classic_winner(match);
            ++matches;
            won_by_upper += winner == match.played.rivals[0] ? 1 : 0;
            won_by_first_attacker += winner == match.player_on(0) ? 1 : 0;
            tournament.take({TournamentStep::Kind::win, winner});
        }
        ++titles.at(standings(tournament.bracket())[0].player);
    }
    // Each margin is about four standard deviations.
    for (const int won : titles) {
        CHECK(std::abs(won - tournaments / 5) < 90);
    }
    CHECK(std::abs(won_by_upper - matches / 2) < 250);
    CHECK(won_by_first_attacker > matches * 56 / 100);
}

TEST_CASE("A Breath match is even, and its picks and moves restore it exactly") {
    Tournament tournament = tournament_of(8, GENERATE(1U, 2U, 3U));
    tournament.breath_rules = true;
    MatchState live = next_match(tournament, frozen_content());
    CHECK(live.player_on(live.draft.picker()) == live.played.rivals.at(1 - live.toss.winner()));
    while (!live.duel) {
        live.take(computer_pick(live.draft));
    }
    tournament.keep(live.played);
    BreathDuel& duel = live.duel.value();
    CHECK(duel.attacker() == 0);
    for (const DuelSide& side : duel.sides) {
        CHECK((side.hero == nullptr && side.foe == nullptr));
        CHECK((side.full_energy == 400 && side.initial_power == 45));
    }
    while (!duel.winner()) {
        const MatchState resumed = next_match(tournament, frozen_content());
        CHECK(resumed.duel.value().vitals == duel.vitals);
        CHECK(resumed.duel.value().face == duel.face);
        CHECK(resumed.dice.state() == live.dice.state());
        live.played.moves.push_back(computer_move(duel));
        play(duel, live.played.moves.back(), live.dice);
        tournament.keep(live.played);
    }
    CHECK_THROWS_AS(next_match(tournament, frozen_content()), std::invalid_argument);
}

TEST_CASE("A seed gives the draw and the winners that it gave in version 0.1.0") {
    CHECK(winners_in(played_on(tournament_of(11, 4))) == std::vector{9, 6, 8, 4, 2, 6, 1, 4, 1, 6, 1});
}

TEST_CASE("Characters repeat only once all are taken, and added names replace only the unnamed") {
    const std::vector<std::string> cast = all_characters(frozen_content());
    const std::vector<TournamentPlayer> crowd = tournament_of(max_players, 1).entrants;
    for (std::size_t index = 0; index < crowd.size(); ++index) {
        CHECK(crowd[index].character == cast.at(index % cast.size()));
    }
    std::vector<TournamentPlayer> players = tournament_of(4, 1).entrants;
    players[1].name = "Ana";
    CHECK(with_names(players, {"Bia"}, frozen_content()) ==
          std::vector<TournamentPlayer>{{"Ana", "caua"}, {"Bia", "jaci"}, {"", "dandara"}});
    CHECK(with_names(players, std::vector<std::string>(31, "Bia"), frozen_content()));
    CHECK_FALSE(with_names(players, std::vector<std::string>(32, "Bia"), frozen_content()));
}

} // namespace breath
