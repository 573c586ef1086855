#include "cli/run_cli.hpp"
#include "support/messages.hpp"

using namespace breath;

TEST_CASE("energy prints the number alone") {
    CHECK(cli({"energy", "20", "3", "5"}).out == "78\n");
    CHECK(cli({"energy", "20"}).out == "0\n");
}

TEST_CASE("energy --explain shows each set, their union and the sum") {
    CHECK(cli({"energy", "20", "3", "5", "--explain"}).out == "Múltiplos de 3 abaixo de 20: {3, 6, 9, 12, 15, 18}\n"
                                                              "Múltiplos de 5 abaixo de 20: {5, 10, 15}\n"
                                                              "União: {3, 5, 6, 9, 10, 12, 15, 18}\n"
                                                              "Soma: 3 + 5 + 6 + 9 + 10 + 12 + 15 + 18 = 78\n");
    CHECK(cli({"energy", "20", "--explain"}).out == "União: {}\nSoma: 0\n");
}

TEST_CASE("energy --explain abbreviates a set of more than 100") {
    CHECK_THAT(cli({"energy", "101", "1", "--explain"}).out, mentions("99, 100}"));
    const CliRun top = cli({"energy", "1000000000", "3", "5", "--explain", "--lang", "en"});
    CHECK_THAT(top.out, mentions("27, 30, ...} (333333333 numbers, summing to 166666666833333333)"));
    CHECK(top.out.ends_with("21 + ... = 233333333166666668\n"));
}

TEST_CASE("energy --json gives exact integers") {
    CHECK(cli({"energy", "1000000000", "3", "5", "--json"}).out ==
          R"({"level":1000000000,"bases":[3,5],"energy":233333333166666668})"
          "\n");
    CHECK(cli({"energy", "7", "2", "3", "--json", "--explain"}).out ==
          R"({"level":7,"bases":[2,3],"energy":15,"items":[)"
          R"({"base":2,"count":3,"sum":12,"added":12,"multiples":[2,4,6],"complete":true},)"
          R"({"base":3,"count":2,"sum":9,"added":3,"multiples":[3,6],"complete":true}],)"
          R"("union":{"multiples":[2,3,4,6],"complete":true}})"
          "\n");
}

TEST_CASE("energy explains a negative number and too many items") {
    CHECK(cli({"energy", "-5", "3"}).err == "breath-cli: O nível deve ser de 0 a 1000000000, e não -5.\n");
    std::vector<std::string> words(2 + 65, "3");
    words.front() = "energy";
    CHECK(cli(words).status == exit_bad_input);
    words.pop_back();
    CHECK(cli(words).status == exit_done);
}
