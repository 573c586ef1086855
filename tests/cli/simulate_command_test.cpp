#include <array>

#include "cli/run_cli.hpp"
#include "support/edited_content.hpp"
#include "support/messages.hpp"

using namespace breath;

TEST_CASE("simulate prints the wins of the bot and of each hero") {
    const CliRun run = cli({"simulate", "--bot", "passive", "--runs", "2", "--difficulty", "hard", "--lang", "en"});
    CHECK(run.status == exit_done);
    CHECK(run.out.starts_with("passive: 0 of 2 runs won (0%)\n"
                              "  jaci: 0 of 1 runs won (0%)\n"
                              "  caua: 0 of 1 runs won (0%)\n"
                              "Rounds in a duel: median "));
}

TEST_CASE("simulate --json gives the trial and its findings") {
    const std::string out = cli({"simulate", "--runs", "1", "--seed", "7", "--hero", "bento", "--json"}).out;
    CHECK(out.starts_with(R"({"bot":"planner","difficulty":"normal","seed":7,"runs":1,"wins":)"));
    CHECK_THAT(out, mentions(R"("heroes":[{"id":"bento","runs":1,)"));
    for (const std::string key : {"median_duel_rounds", "lost_at_level", "foes", "items"}) {
        CHECK_THAT(out, mentions('"' + key + "\":"));
    }
}

TEST_CASE("simulate plays the same runs for the same seed") {
    const auto findings = [](const std::string& seed) {
        const std::string out = cli({"simulate", "--bot", "greedy", "--runs", "2", "--seed", seed, "--json"}).out;
        return out.substr(out.find("wins"));
    };
    CHECK(findings("3") == findings("3"));
    CHECK(findings("3") != findings("4"));
}

TEST_CASE("simulate --content plays the edited files") {
    const EditedContent edited;
    edited.replace_line(
        "journey.toml", "normal",
        "normal.rules = [{ on = 'always', do = [{ foe_energy = 10 }, { foe_power = 10 }, { spare_oil = 200 }] }]");
    CHECK_THAT(cli({"simulate", "--bot", "greedy", "--runs", "4", "--content", edited.folder(), "--json"}).out,
               mentions(R"("runs":4,"wins":4,)"));
}

TEST_CASE("simulate names a bad value, and what would do instead") {
    const std::vector<std::array<std::string, 3>> mistakes{
        {"--bot", "wizard", "planner"}, {"--hero", "saci", "dandara"},      {"--difficulty", "brutal", "easy"},
        {"--runs", "0", "100000"},      {"--runs", "many", "many"},         {"--runs", "100001", "100000"},
        {"--seed", "1.5", "1.5"},       {"--content", "nowhere", "nowhere"}};
    for (const auto& [option, value, hint] : mistakes) {
        CAPTURE(option, value);
        const CliRun run = cli({"simulate", option, value, "--lang", "en"});
        CHECK(run.status == exit_bad_input);
        CHECK(run.out.empty());
        CHECK_THAT(run.err, mentions(hint));
    }
}
