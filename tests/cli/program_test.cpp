#include "cli/program.hpp"

#include "base/text.hpp"
#include "base/version.hpp"
#include "cli/run_cli.hpp"
#include "support/messages.hpp"

using namespace breath;
using Words = std::vector<std::string>;

TEST_CASE("--help and --version work everywhere, in every language") {
    const Words command = GENERATE(Words{}, Words{"energy"}, Words{"duel"}, Words{"odds"}, Words{"campfire"});
    for (const std::string& language : Strings::languages()) {
        Words words = command;
        words.insert(words.end(), {"--lang", language, "--help"});
        const CliRun help = cli(words);
        CHECK(help.status == exit_done);
        CHECK_THAT(help.out, mentions("--json"));
        std::istringstream lines(help.out);
        for (std::string line; std::getline(lines, line);) {
            CHECK(character_count(line) <= 80);
        }
        words.back() = "--version";
        CHECK(cli(words).out == std::string("breath-cli ").append(version()).append("\n"));
    }
}

TEST_CASE("The shared options go before or after the command") {
    CHECK(cli({"--json", "energy", "4", "3"}).out == cli({"energy", "4", "--json", "3"}).out);
    CHECK(cli({"--lang", "en", "campfire"}, "1\nAna 1").out == "Winner: Ana\n");
    CHECK(cli({"campfire", "--lang=en"}, "1\nAna 1").out == "Winner: Ana\n");
    CHECK_THAT(cli({"--help", "duel"}).out, mentions("--rolls"));
}

TEST_CASE("Bad usage is status 2, told on standard error alone") {
    const Words words = GENERATE(Words{}, Words{"dance"}, Words{"--oops"}, Words{"--lang"}, Words{"energy"},
                                 Words{"duel", "--explain"}, Words{"duel", "--rolls", "101"}, Words{"odds", "A 1 2"});
    const CliRun run = cli(words);
    CHECK(run.status == exit_bad_input);
    CHECK(run.out.empty());
    CHECK(run.err.starts_with("breath-cli: "));
}

TEST_CASE("Errors are in Portuguese unless --lang says otherwise") {
    CHECK_THAT(cli({"dance"}).err, mentions("Não existe o comando \"dance\""));
    CHECK_THAT(cli({"dance", "--lang", "en"}).err, mentions("There is no command \"dance\""));
}

TEST_CASE("Output that cannot be written is status 1") {
    std::istringstream in("Ana 99999 2\nBia 99999 2\n");
    std::ostream closed(nullptr);
    std::ostringstream err;
    CHECK(run_cli(Words{"duel", "--lang", "en"}, {in, closed, err}) == exit_failure);
    CHECK_THAT(err.str(), mentions("could not be written"));
}
