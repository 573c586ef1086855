#include "cli/run_cli.hpp"
#include "support/messages.hpp"
#include "support/scratch_folder.hpp"

using namespace breath;

TEST_CASE("duel prints the reference transcript, byte for byte") {
    const std::string input = GENERATE("nome1 9 10\nnome2 15 20\n", "\uFEFFnome1 9 10\r\n\r\nnome2 15 20");
    const CliRun run = cli({"duel", "--rolls", "44,80,15,0,100,97"}, input);
    CHECK(run.status == exit_done);
    CHECK(run.out == contents_of(fixture("duel-transcript.txt")));
    CHECK(run.err.empty());
}

TEST_CASE("duel plays alike for the same seed") {
    const std::string input = "Ana 100 30\nBia 100 30\n";
    const std::string played = cli({"duel", "--seed", "42", "--lang", "en"}, input).out;
    CHECK_THAT(played, mentions("-> Ana attacked Bia!\n* D100: 23\n"));
    CHECK(cli({"duel", "--seed", "42", "--lang", "en"}, input).out == played);
    CHECK(cli({"duel", "--seed", "43", "--lang", "en"}, input).out != played);
}

TEST_CASE("From a pipe, a bad line or an early end stops the duel") {
    const CliRun bad = cli({"duel", "--lang", "en"}, "Ana 9 1\nBia 9 1\nBia 9 9\n");
    CHECK(bad.status == exit_bad_input);
    CHECK_THAT(bad.err, mentions("line 2: Ana and Bia both have power below 2"));

    const CliRun cut = cli({"duel", "--lang", "en"}, "Ana 9 1\n");
    CHECK(cut.status == exit_bad_input);
    CHECK_THAT(cut.err, mentions("before the second fighter"));
}

TEST_CASE("At a terminal, a bad line is explained and asked for again, with no echo") {
    const CliRun run = cli({"duel", "--lang", "en"}, "Ana\n\nAna 9 1\nBia 9 0\nBia 9 9\n", Source::terminal);
    CHECK(run.status == exit_done);
    CHECK_THAT(run.err, mentions("\"Ana\" is not a fighter"));
    CHECK_THAT(run.err, mentions("both have power below 2"));
    CHECK_THAT(run.out, mentions("$ $ $ \nFirst player set"));
    CHECK_THAT(run.out, mentions("the winner is Bia with 9 HP"));
    CHECK(cli({"duel"}, "Ana\n", Source::terminal).status == exit_bad_input);
}

TEST_CASE("duel --json prints the document and nothing else") {
    const Source source = GENERATE(Source::pipe, Source::terminal);
    const CliRun run = cli({"duel", "--json", "--seed", "5", "--rolls", "0,97"}, "Ana 9 10\nBia 15 20\n", source);
    CHECK(run.out == R"({"fighters":[{"name":"Ana","energy":9,"power":10},{"name":"Bia","energy":15,"power":20}],)"
                     R"("seed":5,"rounds":[)"
                     R"({"number":1,"attacker":0,"roll":0,"band":"miss","damage":0,"energy_left":15},)"
                     R"({"number":2,"attacker":1,"roll":97,"band":"critical","damage":13,"energy_left":0}],)"
                     R"("winner":{"index":1,"name":"Bia","energy":15}})"
                     "\n");
    CHECK(run.err.empty() == (source == Source::pipe));
}
