#include <map>
#include <set>
#include <tuple>

#include "journey/random_streams.hpp"
#include "party/standings.hpp"
#include "support/catch.hpp"
#include "support/tournaments.hpp"

namespace breath {
namespace {

using StepKind = TournamentStep::Kind;
using Results = std::map<int, std::tuple<Bracket::Rivals, std::optional<int>, Bracket::Outcome>>;

Results results_in(const Bracket& bracket) {
    Results results;
    for (const int match : bracket.results()) {
        results[match] = {bracket.rivals(match), bracket.at(match), bracket.outcome(match)};
    }
    return results;
}

std::vector<int> medallists(const Tournament& tournament) {
    std::vector<int> players;
    for (const auto& [player, place] : standings(tournament.bracket())) {
        if (place <= medal_count) {
            players.push_back(player);
        }
    }
    return players;
}

int upper_of_next(const Tournament& tournament) {
    const Bracket bracket = tournament.bracket();
    return bracket.rivals(bracket.next().value())[0].value();
}

/// Returns the player whom the newcomer meets.
int admit(Tournament& tournament) {
    const int rival = tournament.rival_for_arrival().value();
    tournament.take({StepKind::arrival, rival, {"Late", "saci"}});
    return rival;
}

void begin_next(Tournament& tournament) {
    MatchState match = next_match(tournament, frozen_content());
    match.take(0);
    tournament.keep(match.played);
}

/// Nothing if the kind that came up is not possible now.
std::optional<TournamentStep> random_step(const Tournament& tournament, const Bracket& bracket, Random& random) {
    const auto kind = static_cast<StepKind>(std::max(random.between(-2, 7), 0));
    const int player = random.between(0, bracket.players() - 1);
    if (kind == StepKind::arrival) {
        const std::optional<int> rival = tournament.rival_for_arrival();
        return rival ? std::optional{TournamentStep{kind, *rival, {"Late", "saci"}}} : std::nullopt;
    }
    if (kind == StepKind::rename) {
        return TournamentStep{kind, player, {"Renamed"}};
    }
    if (kind == StepKind::withdraw || kind == StepKind::bring_back) {
        const bool is_away = bracket.has_withdrawn(player);
        if (!is_away && standings(bracket).size() == 1) {
            return std::nullopt;
        }
        return TournamentStep{is_away ? StepKind::bring_back : StepKind::withdraw, player};
    }
    const std::vector<int> matches = bracket.playable();
    if (matches.empty()) {
        return std::nullopt;
    }
    return TournamentStep{kind, bracket.rivals(pick(matches, random)).at(random.between(0, 1)).value()};
}

/// Nobody has two matches to play, and nobody who has withdrawn has one.
bool calls_are_sound(const Bracket& bracket) {
    std::set<int> called;
    for (const int match : bracket.playable()) {
        for (const std::optional<int> player : bracket.rivals(match)) {
            if (!bracket.is_still_in(player.value()) || bracket.has_withdrawn(*player) ||
                !called.insert(*player).second) {
                return false;
            }
        }
    }
    return true;
}

void check_final_places(const Bracket& bracket) {
    const std::vector<Standing> table = standings(bracket);
    std::map<int, int> places;
    for (int index = 0; index < std::ssize(table); ++index) {
        REQUIRE(places.emplace(table[index].player, table[index].place).second);
        REQUIRE(
            (table[index].place == index + 1 || (index > medal_count && table[index].place == table[index - 1].place)));
    }
    for (int player = 0; player < bracket.players(); ++player) {
        REQUIRE(places.contains(player) != bracket.has_withdrawn(player));
        REQUIRE_FALSE(bracket.is_still_in(player));
    }
    for (const int match : bracket.results()) {
        const int winner = bracket.at(match).value();
        const int loser = bracket.loser(match).value();
        REQUIRE((!places.contains(winner) || !places.contains(loser) || places[winner] < places[loser]));
    }
}

} // namespace

TEST_CASE("No step of the host's loses or changes a result, and each can be undone, at every size") {
    const int size = GENERATE(range(min_players, max_players + 1));
    const int seed = size + 100 * GENERATE(range(0, 4));
    CAPTURE(size, seed);
    Random random{static_cast<std::uint64_t>(seed)};
    Tournament tournament = tournament_of(size, seed);
    std::vector<std::pair<Results, std::vector<int>>> history;
    for (int turn = 0; turn < 20 + 3 * size; ++turn) {
        const Bracket before = tournament.bracket();
        if (!history.empty() && random.between(0, 5) == 0) {
            const Tournament whole = tournament;
            tournament.undo();
            Tournament redone = tournament;
            redone.redo();
            REQUIRE(redone == whole);
            const Bracket restored = tournament.bracket();
            REQUIRE(std::pair{results_in(restored), restored.playable()} == history.back());
            history.pop_back();
        } else if (const std::optional<TournamentStep> step = random_step(tournament, before, random)) {
            history.emplace_back(results_in(before), before.playable());
            tournament.take(*step);
            const Bracket after = tournament.bracket();
            Results kept = results_in(after);
            if (step->kind == StepKind::win || step->kind == StepKind::walkover) {
                REQUIRE(kept.erase(before.match_of(step->player).value()) == 1);
            }
            REQUIRE(kept == history.back().first);
            REQUIRE(calls_are_sound(after));
        }
    }
    require_possible(tournament);
    check_final_places(played_on(tournament).bracket());
}

TEST_CASE("A player who withdraws takes no medal, and the places below move up") {
    const Tournament whole = played_on(tournament_of(8, 3));
    const std::vector<Standing> table = standings(whole.bracket());
    const auto at = [&table](int index) { return table.at(index).player; };

    SECTION("before the final") {
        Tournament tournament = played_on(tournament_of(8, 3), 6);
        CHECK(tournament.bracket().place_after_finalists() == 3);
        tournament.take({StepKind::withdraw, at(0)});
        CHECK(tournament.bracket().place_after_finalists() == 2);
        CHECK(medallists(played_on(tournament)) == std::vector{at(1), at(2), at(3)});
    }
    SECTION("after losing the final, until they come back") {
        Tournament tournament = whole;
        tournament.take({StepKind::withdraw, at(1)});
        CHECK(medallists(tournament) == std::vector{at(0), at(2), at(3)});
        CHECK(winners_in(tournament) == winners_in(whole));
        tournament.take({StepKind::bring_back, at(1)});
        CHECK(standings(tournament.bracket()) == table);
    }
    SECTION("with both finalists gone, bronze goes to whoever lost to the best") {
        Tournament tournament = whole;
        tournament.take({StepKind::withdraw, at(0)});
        tournament.take({StepKind::withdraw, at(1)});
        const Bracket bracket = tournament.bracket();
        const std::vector<int> podium = medallists(tournament);
        REQUIRE(podium.size() == 3);
        CHECK(podium[0] == at(2));
        CHECK(bracket.place_after_finalists() == 1);
        CHECK(bracket.at(bracket.reached(podium[2]) / 2) == at(0));
    }
    SECTION("but the last one must stay") {
        Tournament tournament = whole;
        for (int player = 0; player < 7; ++player) {
            tournament.take({StepKind::withdraw, player});
        }
        CHECK_THROWS_AS(tournament.take({StepKind::withdraw, 7}), std::invalid_argument);
        CHECK(medallists(tournament) == std::vector{7});
    }
}

TEST_CASE("A player who comes back has their match again, unless the rival has played on") {
    Tournament tournament = tournament_of(8, 1);
    const int player = upper_of_next(tournament);
    tournament.take({StepKind::withdraw, player});
    CHECK(tournament.bracket().outcome(4) == Bracket::Outcome::forfeit);
    const int matches = GENERATE(3, 4);
    tournament = played_on(tournament, matches);
    tournament.take({StepKind::bring_back, player});
    CHECK(tournament.bracket().is_still_in(player) == (matches == 3));
}

TEST_CASE("A late arrival takes a bye, or else a play-in, until everybody has played") {
    Tournament tournament = played_on(tournament_of(6, 1), 1);
    const Bracket drawn = tournament.bracket();
    for (int bye = 0; bye < 2; ++bye) {
        CHECK(drawn.reached(admit(tournament)) < 8);
        CHECK(tournament.bracket().width() == 8);
        CHECK(tournament.bracket().next() == drawn.next());
    }
    const int rival = admit(tournament);
    const Bracket grown = tournament.bracket();
    CHECK(grown.width() == 16);
    CHECK(grown.rivals(grown.match_of(8).value()) == Bracket::Rivals{rival, 8});
    CHECK(results_in(grown) == results_in(drawn));

    CHECK_FALSE(played_on(tournament_of(8, 1), 4).rival_for_arrival());
    CHECK_FALSE(tournament_of(max_players, 1).rival_for_arrival());
}

TEST_CASE("A late arrival meets the player whom a withdrawal left without a rival") {
    Tournament tournament = tournament_of(8, GENERATE(1U, 2U, 3U));
    const auto [stays, leaves] = tournament.bracket().rivals(6);
    tournament.take({StepKind::withdraw, leaves.value()});
    CHECK(admit(tournament) == stays);
}

TEST_CASE("A postponed match waits until it is called or is the last, and keeps its moves") {
    Tournament tournament = tournament_of(8, 1);
    tournament.breath_rules = true;
    const int player = upper_of_next(tournament);
    begin_next(tournament);
    const BegunMatch played = tournament.begun.at(0);
    tournament.take({StepKind::postpone, player});
    CHECK(tournament.bracket().playable() == std::vector{5, 6, 7, 4});
    tournament = played_on(tournament, 3);
    CHECK(tournament.bracket().playable() == std::vector{3, 4});
    CHECK_FALSE(tournament.rival_for_arrival());
    tournament.take({StepKind::call, player});
    tournament.take({StepKind::walkover, player});
    tournament.undo();
    CHECK(next_match(tournament, frozen_content()).played == played);
}

TEST_CASE("An undone result stays on record, and its match has new dice") {
    const Tournament drawn = tournament_of(4, 1);
    Tournament tournament = played_on(drawn, 1);
    const int winner = winners_in(tournament).at(0);
    tournament.undo();
    CHECK(tournament.replays(2) == 1);
    CHECK(tournament.annulled.at(0).winner == drawn.entrants.at(winner));
    CHECK(next_match(tournament, frozen_content()).dice.state() != next_match(drawn, frozen_content()).dice.state());
    tournament.take({StepKind::walkover, winner});
    CHECK_THROWS_AS(tournament.redo(), std::invalid_argument);
    tournament.undo();
    CHECK(tournament.replays(2) == 1);
}

} // namespace breath
