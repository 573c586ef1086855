#include "cli/run_cli.hpp"
#include "support/messages.hpp"

using namespace breath;

TEST_CASE("odds prints the first fighter's chance to nine places") {
    CHECK(cli({"odds", "Ana 1 3", "Bia 1 3"}).out == "0.863247863\n");
    CHECK(cli({"odds", "Ana 1 0", "Bia 1 3"}).out == "0.000000000\n");
}

TEST_CASE("odds --json escapes names") {
    CHECK(cli({"odds", R"(Zé "Z" \ 1 3)", "Bia 2 0", "--json"}).out ==
          R"({"fighters":[{"name":"Zé \"Z\" \\","energy":1,"power":3},{"name":"Bia","energy":2,"power":0}],)"
          R"("first_wins":1.000000000})"
          "\n");
}

TEST_CASE("odds says which fighter is wrong, and refuses a duel with no end") {
    CHECK_THAT(cli({"odds", "Ana 1 3", "Bia 0 3", "--lang", "en"}).err, mentions("SECOND: Energy must be"));
    CHECK(cli({"odds", "Ana 1 1", "Bia 1 1"}).status == exit_bad_input);
}
