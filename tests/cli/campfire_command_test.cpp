#include <nlohmann/json.hpp>

#include "cli/run_cli.hpp"
#include "support/messages.hpp"
#include "support/roster_forms.hpp"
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

TEST_CASE("campfire names one winner for every form of a roster, from a file or standard input") {
    const ScratchFolder folder;
    std::size_t turn = 0;
    for (const std::string& form : roster_forms()) {
        INFO(form);
        // The reader's own test crosses every form with every saving.
        const std::vector<std::string> savings = all_encodings_of(form);
        const std::string& bytes = savings[turn++ * 5 % savings.size()];
        CHECK(cli({"campfire"}, bytes).out == "Vencedor(a): Pedro\n");
        CHECK(cli({"campfire", path_to_utf8(folder.write("a.csv", bytes))}).out == "Vencedor(a): Pedro\n");
    }
}

TEST_CASE("campfire plays each group, or none if any row is bad") {
    const std::string table = "nome;ficha;grupo\nAna;2;Azul\nCau;1;Verde\nBia;9;Azul\n";
    CHECK(cli({"campfire"}, table).out == "Vencedor(a): Bia\nVencedor(a): Cau\n");
    CHECK(nlohmann::json::parse(cli({"campfire", "--json"}, table).out)["circles"][1]["group"] == "Verde");

    const CliRun run = cli({"campfire"}, table + "Davi;501;Roxo\n");
    CHECK(run.status == exit_bad_input);
    CHECK(run.out.empty());
    CHECK_THAT(run.err, mentions("linha 5: "));
}

TEST_CASE("campfire --strict holds a table to the judge's limits") {
    CHECK(cli({"campfire", "--strict"}, "Ana;7\n").status == exit_done);
    CHECK_THAT(cli({"campfire", "--strict"}, "Ana;7\nJoão;2\n").err, mentions("linha 2: Com --strict"));
}

TEST_CASE("campfire tells a typist how to end a list that has no count") {
    CHECK_THAT(cli({"campfire"}, "Ana 7\n", Source::terminal).err, mentions("Ctrl+D"));
    CHECK_THAT(cli({"campfire"}, "1\nAna 7\n", Source::terminal).err, !mentions("Ctrl+D"));
}

TEST_CASE("campfire points names alone to --deal") {
    const CliRun run = cli({"campfire"}, "Nome\nAna\nBia\n");
    CHECK(run.status == exit_bad_input);
    CHECK(run.out.empty());
    CHECK_THAT(run.err, mentions("linha 2: ") && mentions("--deal"));
}

TEST_CASE("campfire --deal prints tokens that give the same winner again") {
    const std::string names = "Maria\nPedro\nJoão Vítor\nIsabel\nLaura\n";
    const std::string dealt = cli({"campfire", "--deal", "--seed", "7"}, names).out;
    const std::size_t winner = dealt.find("Vencedor(a): ");
    REQUIRE(winner != std::string::npos);
    CHECK(cli({"campfire"}, dealt.substr(0, winner)).out == dealt.substr(winner));
    CHECK(cli({"campfire", "--deal", "--seed", "7"}, names).out == dealt);
    CHECK(cli({"campfire", "--deal", "--seed", "8"}, names).out != dealt);
}

TEST_CASE("campfire --deal --json gives the tokens and the seed that deals them again") {
    const std::string names = "nome,cabana\nAna,Azul\nBia,Verde\nCau,Azul\n";
    const std::string document = cli({"campfire", "--deal", "--json"}, names).out;
    const auto json = nlohmann::json::parse(document);
    const auto& azul = json["circles"][0];
    CHECK(azul["dealt"][1]["name"] == "Cau");
    CHECK(azul["dealt"][azul["winner"]["index"].get<int>()] == azul["winner"]);
    CHECK(cli({"campfire", "--deal", "--json", "--seed", json["seed"].dump()}, names).out == document);
    CHECK_THAT(cli({"campfire", "--deal"}, names).out, mentions("Grupo: Verde\nBia "));
}

TEST_CASE("campfire --deal never replaces or completes the tokens of a roster") {
    const CliRun run = cli({"campfire", "--deal"}, "Ana 2\nBia 9\n");
    CHECK(run.out == "Vencedor(a): Bia\n");
    CHECK_THAT(run.err, mentions("já tem fichas"));
    CHECK(cli({"campfire", "--deal"}, "Ana 2\nBia\n").status == exit_bad_input);
    CHECK_THAT(cli({"campfire", "--seed", "1"}, "Ana 2\n").err, mentions("--deal"));
}

TEST_CASE("campfire --encoding names the encoding of a file or a pipe") {
    const std::string mac_roman = "Concei\x8D\x8Bo 7\r";
    const ScratchFolder folder;
    const std::string file = path_to_utf8(folder.write("mac.csv", mac_roman));
    CHECK(cli({"campfire", file, "--encoding", "macroman"}).out == "Vencedor(a): Conceição\n");
    CHECK(cli({"campfire", "--encoding=macintosh"}, mac_roman).out == "Vencedor(a): Conceição\n");
    const CliRun unknown = cli({"campfire", file, "--encoding", "mars", "--lang", "en"});
    CHECK(unknown.status == exit_bad_input);
    CHECK_THAT(unknown.err, mentions("--encoding: There is no encoding \"mars\""));
}
