#include <array>
#include <csignal>

#include <nlohmann/json.hpp>

#include "cli/run_cli.hpp"
#include "support/edited_content.hpp"
#include "support/messages.hpp"
#include "support/test_content.hpp"

using namespace breath;

namespace {

/// The lines that `simulate --log` writes for the frozen content.
std::vector<nlohmann::json> logged_runs(std::vector<std::string> arguments) {
    const EditedContent frozen;
    const std::filesystem::path file = frozen.path() / "runs.jsonl";
    arguments.insert(arguments.begin(), {"simulate", "--content", frozen.folder(), "--log", file.string()});
    REQUIRE(cli(arguments).status == exit_done);
    std::vector<nlohmann::json> runs;
    std::istringstream lines{contents_of(file)};
    for (std::string line; std::getline(lines, line);) {
        runs.push_back(nlohmann::json::parse(line));
    }
    return runs;
}

/// A terminal whose user presses Ctrl+C on seeing the third run counted.
class ImpatientTerminal : public std::stringbuf {
protected:
    int sync() override { return str().ends_with("3 of 50") ? std::raise(SIGINT) : 0; }
};

} // namespace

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

TEST_CASE("simulate counts its runs at a terminal, and only there") {
    const std::vector<std::string> arguments{"simulate", "--bot", "passive", "--runs", "2", "--lang", "en"};
    CHECK(cli(arguments, "", Source::terminal).err == "\rRuns played: 1 of 2\rRuns played: 2 of 2\n");
    CHECK(cli(arguments).err.empty());
}

TEST_CASE("simulate prints the runs that it has after Ctrl+C") {
    std::istringstream in;
    std::ostringstream out;
    ImpatientTerminal terminal;
    std::ostream err{&terminal};
    const std::vector<std::string> arguments{"simulate", "--bot", "passive", "--runs", "50", "--json", "--lang", "en"};
    CHECK(run_cli(arguments, {in, out, err, true, true}) == exit_failure);
    CHECK(out.str() == cli({"simulate", "--bot", "passive", "--runs", "4", "--json"}).out);
    CHECK_THAT(terminal.str(), mentions("The figures cover 4 of 50 runs."));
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
        {"--bot", "wizard", "planner"}, {"--hero", "saci", "dandara"},       {"--difficulty", "brutal", "easy"},
        {"--runs", "0", "100000"},      {"--runs", "many", "many"},          {"--runs", "100001", "100000"},
        {"--seed", "1.5", "1.5"},       {"--content", "nowhere", "nowhere"}, {"--family", "odds", "primes"},
        {"--habit", "nap", "campfire"}, {"--habit", "trail:gold", "embers"}, {"--habit", "campfire:saci", "maria"}};
    for (const auto& [option, value, hint] : mistakes) {
        CAPTURE(option, value);
        const CliRun run = cli({"simulate", option, value, "--lang", "en"});
        CHECK(run.status == exit_bad_input);
        CHECK(run.out.empty());
        CHECK_THAT(run.err, mentions(hint));
    }
}

TEST_CASE("simulate --log writes a line for each run, with its belt, what it met and every attack") {
    const std::vector<nlohmann::json> runs = logged_runs({"--bot", "reader", "--runs", "2"});
    REQUIRE(runs.size() == 2);
    CHECK(runs[1].at("hero") == "caua");
    for (const nlohmann::json& run : runs) {
        CHECK(run.at("won") == (run.at("foes").back() == "mapinguari" && run.at("tellers").size() == 4));
        CHECK(run.at("steps") > 0);
        CHECK(run.at("rounds") >= run.at("attacks").size());
        CHECK(std::ranges::count(run.at("seen"), run.at("belt").back()) == 1);
        CHECK(run.at("attacks").front().at(0) == 1);
        for (const nlohmann::json& attack : run.at("attacks")) {
            REQUIRE(attack.at(0) <= 12);
            REQUIRE((attack.at(1) <= 15) == (attack.at(2) == 0));
        }
    }
}

TEST_CASE("simulate --family has the planner build round that family") {
    const std::string family = GENERATE("primes", "burn");
    int of_family = 0;
    int all = 0;
    for (const nlohmann::json& run : logged_runs({"--family", family, "--runs", "2", "--difficulty", "easy"})) {
        for (const nlohmann::json& id : run.at("belt")) {
            of_family += find_id(frozen_content().items, id.get<std::string>())->family->id == family ? 1 : 0;
            ++all;
        }
    }
    CHECK(2 * of_family >= all);
}

TEST_CASE("simulate --habit replaces one kind of decision") {
    const auto springs = [](const std::string& order) {
        const auto runs = logged_runs({"--habit", "trail:" + order, "--runs", "1", "--difficulty", "easy"});
        return std::ranges::count(runs.at(0).at("goods"), "spring");
    };
    CHECK(springs("spring") > 0);
    CHECK(springs("family,embers,shrine,elite") == 0);
}

TEST_CASE("simulate refuses a family or a habit for another bot, and a log that cannot be written") {
    const ScratchFolder folder;
    CHECK_THAT(cli({"simulate", "--bot", "greedy", "--family", "primes", "--lang", "en"}).err, mentions("planner"));
    CHECK(cli({"simulate", "--bot", "reader", "--habit", "ranks"}).status == exit_bad_input);
    const CliRun run = cli({"simulate", "--log", (folder.path() / "nowhere" / "runs.jsonl").string()});
    CHECK(run.status != exit_done);
    CHECK_THAT(run.err, mentions("runs.jsonl"));
}
