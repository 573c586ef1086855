#include "data/saves/tournament_format.hpp"

#include <nlohmann/json.hpp>

#include "support/messages.hpp"
#include "support/tournaments.hpp"

namespace breath {
namespace {

using nlohmann::json;
using TournamentEdits = std::vector<std::pair<std::string, json>>;

json tournament_sample(int version) {
    return json::parse(contents_of(fixture("tournament-version-" + std::to_string(version) + ".json")));
}

Tournament loaded_tournament(const json& document, Notices& notices) {
    const ScratchFolder folder;
    folder.write("tournament.json", document.dump());
    return tournament_file(folder.path(), notices).get();
}

json edited_tournament(json document, const std::string& path, const json& value) {
    document[json::json_pointer{path}] = value;
    return document;
}

void check_refused_tournaments(const json& document, const TournamentEdits& edits) {
    for (const auto& [path, value] : edits) {
        CAPTURE(path, value.dump());
        Notices notices;
        CHECK(loaded_tournament(edited_tournament(document, path, value), notices).entrants.empty());
        CHECK_THAT(in_english(notices.take().value()), mentions("The saved tournament could not be read"));
    }
}

} // namespace

TEST_CASE("A tournament of version 2 loads with every kind of step, and saves unchanged") {
    Notices notices;
    const Tournament tournament = loaded_tournament(tournament_sample(2), notices);
    CHECK(tournament.players().at(5) == TournamentPlayer{"Davi", "boto"});
    CHECK(tournament.players().at(2).name == "Cida");
    const json retyped = edited_tournament(tournament_sample(2), "/entrants/0/name", " Ze\u0301 ");
    CHECK(loaded_tournament(retyped, notices).entrants.at(0).name == "Zé");
    CHECK(next_match(tournament, frozen_content()).duel.value().round == 2);

    const ScratchFolder folder;
    store_tournament(folder, tournament);
    CHECK(json::parse(contents_of(folder.path() / "tournament.json")) == tournament_sample(2));
    CHECK_FALSE(notices.take());
}

TEST_CASE("A tournament of version 1 keeps its players and results, and its match in hand starts again") {
    Notices notices;
    const Tournament tournament = loaded_tournament(tournament_sample(1), notices);
    REQUIRE(tournament.entrants.size() == 5);
    CHECK(tournament.entrants[1] == TournamentPlayer{"João \"=1+1\"", "saci"});
    CHECK(tournament.controls == Controls::two_pads);
    CHECK(winners_in(tournament) == std::vector{0});
    CHECK(next_match(tournament, frozen_content()).draft.picks() == 0);
    CHECK_FALSE(notices.take());
}

TEST_CASE("A match goes on from its last move, whatever items have been added") {
    Notices notices;
    const Tournament tournament = loaded_tournament(tournament_sample(2), notices);
    const MatchState match = next_match(tournament, frozen_content());
    CHECK(match.duel.value().round == 2);

    Content later = load_content(fixture("content"));
    Item added = later.items.front();
    added.id = "new_item";
    later.items.insert(later.items.begin(), added);
    const MatchState resumed = next_match(tournament, later);
    CHECK(resumed.duel.value().vitals == match.duel.value().vitals);
    CHECK(resumed.draft.hands[0].at(0)->id == match.draft.hands[0].at(0)->id);
    CHECK(resumed.dice.state() == match.dice.state());

    later.breath.draft_picks = 5;
    CHECK_FALSE(can_resume(tournament, tournament.begun.at(0), later));
}

TEST_CASE("Version 1 migrates at every size and in every match") {
    const int size = GENERATE(range(3, 17));
    Tournament tournament = tournament_of(size, size);
    tournament.breath_rules = true;
    json old{{"version", 1}, {"breath_rules", true}, {"controls", "shared"}, {"seed", std::to_string(size)}};
    old["picks"] = {3};
    old["moves"] = json::array();
    for (const TournamentPlayer& player : tournament.entrants) {
        old["entrants"].push_back({{"name", player.name}, {"character", player.character}});
    }
    Notices notices;
    while (tournament.bracket().next()) {
        old["winners"] = winners_in(tournament);
        REQUIRE(loaded_tournament(old, notices) == tournament);
        tournament = played_on(tournament, 1);
    }
    old["winners"] = winners_in(tournament);
    old["picks"] = json::array();
    CHECK(loaded_tournament(old, notices) == tournament);
}

TEST_CASE("Picks and moves that the rules refuse cost only their match") {
    const TournamentEdits edits{{"/breath_rules", false},
                                {"/begun/0/offer/7", "gone"},
                                {"/begun/0/picks/1", 0},
                                {"/begun/0/picks/1", 99},
                                {"/begun/0/picks", json::array()},
                                {"/begun/0/moves/0/number", 59},
                                {"/begun/0/moves/0/kind", "ability"}};
    for (const auto& [path, value] : edits) {
        CAPTURE(path, value.dump());
        Notices notices;
        const Tournament tournament = loaded_tournament(edited_tournament(tournament_sample(2), path, value), notices);
        CHECK_FALSE(notices.take());
        CHECK_FALSE(can_resume(tournament, tournament.begun.at(0), frozen_content()));
    }
}

TEST_CASE("A tournament that could not have happened is refused") {
    Notices notices;
    const Bracket bracket = loaded_tournament(tournament_sample(1), notices).bracket();
    const auto [upper, lower] = bracket.rivals(bracket.results().front());
    check_refused_tournaments(tournament_sample(1), {{"/winners", json::array({upper.value(), lower.value()})},
                                                     {"/winners/0", 5},
                                                     {"/winners", json(std::vector<int>(6, 0))},
                                                     {"/winners", 0},
                                                     {"/seed", nullptr},
                                                     {"/entrants", json::array()}});
    check_refused_tournaments(tournament_sample(2), {{"/steps/0/player", 5},
                                                     {"/steps/0/kind", "bring_back"},
                                                     {"/undone/0/player", 31},
                                                     {"/annulled", json::array()},
                                                     {"/annulled/0/winner/character", "No body"},
                                                     {"/begun/0/match", 64},
                                                     {"/seed", nullptr},
                                                     {"/entrants/0/character", "../icon"},
                                                     {"/entrants/0/name", std::string(61, 'W')},
                                                     {"/entrants/0/name", "two\nlines"},
                                                     {"/entrants", json::array()},
                                                     {"/controls", "telepathy"}});
}

} // namespace breath
