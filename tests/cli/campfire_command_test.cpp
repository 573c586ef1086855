#include "cli/run_cli.hpp"
#include "support/messages.hpp"
#include "support/scratch_folder.hpp"

using namespace breath;

TEST_CASE("campfire names the sample's winners, from a file or standard input") {
    const auto sample = fixture("campfire-sample.in");
    const std::string winners = contents_of(fixture("campfire-sample.out"));
    CHECK(cli({"campfire", path_to_utf8(sample)}).out == winners);
    CHECK(cli({"campfire", "--strict"}, contents_of(sample)).out == winners);
    CHECK(cli({"campfire", "-"}, contents_of(sample), Source::terminal).out == winners);
}

TEST_CASE("campfire --order lists who leaves") {
    CHECK(cli({"campfire", "--order"}, "3\nMaria 4\nPedro 3\nJoão 2\n").out ==
          "Saída 1: João\nSaída 2: Maria\nVencedor(a): Pedro\n");
}

TEST_CASE("campfire --json tells apart two children of one name") {
    CHECK(cli({"campfire", "--json", "--order"}, "2\nAna 2\nAna 9\n").out ==
          R"({"circles":[{"children":2,"winner":{"index":1,"name":"Ana","token":9},)"
          R"("order":[{"index":0,"name":"Ana","token":2}]}]})"
          "\n");
    CHECK(cli({"campfire", "--json"}, "0\n").out == "{\"circles\":[]}\n");
}

TEST_CASE("campfire names no winner for a circle whose count left a child out") {
    const std::string input = "1\nAna 1\n1\nBia 1\nCau 1\n0\n";
    const CliRun run = cli({"campfire"}, input);
    CHECK(run.status == exit_bad_input);
    CHECK(run.out == "Vencedor(a): Ana\n");
    CHECK_THAT(run.err, mentions("linha 5: "));
    CHECK(cli({"campfire", "--json"}, input).out.empty());
}

TEST_CASE("campfire remarks on a roster with no circle") {
    const CliRun run = cli({"campfire", "--lang", "en"}, GENERATE(as<std::string>(), "", "0\n"));
    CHECK(run.status == exit_done);
    CHECK(run.out.empty());
    CHECK_THAT(run.err, mentions("There is no circle"));
}

TEST_CASE("campfire names the file in an error") {
    const ScratchFolder folder;
    const std::string path = path_to_utf8(folder.write("crianças.txt", "1\nJoão 1\n"));
    CHECK(cli({"campfire", path}).status == exit_done);
    CHECK_THAT(cli({"campfire", path, "--strict"}).err, mentions("crianças.txt: linha 2: "));
    CHECK(cli({"campfire", path + ".gone"}).status == exit_bad_input);
}
