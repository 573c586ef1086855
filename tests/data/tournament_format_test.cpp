#include "data/saves/tournament_format.hpp"

#include <nlohmann/json.hpp>

#include "data/saves/persistent.hpp"
#include "support/messages.hpp"
#include "support/scratch_folder.hpp"
#include "support/test_content.hpp"
#include "support/tournaments.hpp"

namespace breath {
namespace {

using nlohmann::json;

json sample() {
    return json::parse(contents_of(fixture("tournament-version-1.json")));
}

Tournament loaded(const json& document, Notices& notices) {
    const ScratchFolder folder;
    folder.write("tournament.json", document.dump());
    const auto check = [](const Tournament& tournament) { require_possible(tournament, built_in_content()); };
    return Persistent<Tournament>{folder.path(), "tournament", notices, check}.get();
}

} // namespace

TEST_CASE("A tournament of version 1 loads in the middle of a match, and saves unchanged") {
    Notices notices;
    const Tournament tournament = loaded(sample(), notices);
    REQUIRE(tournament.players.size() == 5);
    CHECK(tournament.players[1] == TournamentPlayer{"João \"=1+1\"", "saci"});
    CHECK(tournament.controls == Controls::two_pads);
    CHECK(tournament.bracket().played() == 1);
    CHECK(next_match(tournament, built_in_content()).duel.value().round == 2);

    const ScratchFolder folder;
    Persistent<Tournament>{folder.path(), "tournament", notices}.set(tournament);
    CHECK(json::parse(contents_of(folder.path() / "tournament.json")) == sample());
    CHECK_FALSE(notices.take());
}

TEST_CASE("A tournament that could not have happened is refused") {
    Notices notices;
    const int elsewhere = loaded(sample(), notices).bracket().rivals(2)[0].value();
    const std::vector<std::pair<std::string, json>> edits{
        {"/winners/0", elsewhere},
        {"/winners/0", 5},
        {"/winners", json(std::vector<int>(6, sample()["winners"][0]))},
        {"/seed", nullptr},
        {"/breath_rules", false},
        {"/picks/1", 0},
        {"/picks/1", 99},
        {"/picks", json::array()},
        {"/moves/0/number", (sample()["moves"][0]["number"].get<int>() + 50) % 101},
        {"/moves/0/kind", "ability"},
        {"/entrants/0/character", "saci"},
        {"/entrants/0/character", "../icon"},
        {"/entrants/0/name", std::string(61, 'W')},
        {"/entrants/0/name", "two\nlines"},
        {"/entrants", json::array()},
        {"/controls", "telepathy"}};
    for (const auto& [path, value] : edits) {
        CAPTURE(path, value.dump());
        json document = sample();
        document[json::json_pointer{path}] = value;
        CHECK(loaded(document, notices).players.empty());
        CHECK_THAT(in_english(notices.take().value()), mentions("The saved tournament could not be read"));
    }
}

} // namespace breath
