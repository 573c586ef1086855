#include <sstream>

#include "data/camp/results_csv.hpp"
#include "data/roster/roster_reader.hpp"
#include "support/messages.hpp"

using namespace breath;

namespace {

using Everyone = std::vector<std::string>;

Everyone everyone_in(const std::string& text) {
    INFO(excerpt(text, 200));
    std::istringstream input(text);
    RosterReader reader(input, {.use = ListUse::draw});
    Group group;
    REQUIRE(reader.next(group));
    CHECK_FALSE(reader.next(group));
    CHECK_FALSE(reader.has_tokens());
    Everyone names;
    for (const Child& child : group.children) {
        names.push_back(child.name);
    }
    return names;
}

} // namespace

TEST_CASE("A draw or a tournament takes everyone in the list's order, whatever their tokens and groups") {
    const std::string text = GENERATE(
        "name,token,group\nAna,900,A\nBia,,B\nCaio,x,A\n", "name,token,value\nAna,1,2\nBia,3,4\nCaio,5,9\n",
        "Ana;10;7\nBia;9;2\nCaio;8;1\n", "2\nAna 7\nBia 0\n1\nCaio 9\n0\n", "Ana 7\nBia\nCaio 900\n",
        "Cabana 1\nAna\nBia\nCabana 2\nCaio\n", "Ana;Onça\nBia;Onça\nCaio;Arara\n", "nome;ficha\nAna;\nBia;4\nCaio;\n");
    CHECK(everyone_in(text) == Everyone{"Ana", "Bia", "Caio"});
}

TEST_CASE("Where tokens do not matter, a number that tells names apart is kept") {
    CHECK(everyone_in("Player 1\nPlayer 2\nPlayer 3\n") == Everyone{"Player 1", "Player 2", "Player 3"});
    CHECK(everyone_in("Ana\nAna 2\nBia\n") == Everyone{"Ana", "Ana 2", "Bia"});
}

TEST_CASE("A draw takes up to 10,000 people") {
    std::string text = "Name\n";
    for (int person = 0; person < max_list_people; ++person) {
        text += "Ana\n";
    }
    CHECK(everyone_in(text).size() == 10'000);
    std::istringstream input(text + "Bia\n");
    Group group;
    CHECK_THAT(error_text_of([&] { RosterReader(input, {.use = ListUse::draw}).next(group); }),
               mentions("line 10002: A list holds up to 10000"));
}

TEST_CASE("The results that the first release exported give their circles back, seat for seat") {
    const auto [header, separator] = GENERATE(table<std::string, std::string>({
        {"Group,Order of leaving,Name,Result,Seat,Token", ","},
        {"Group,Order of leaving,Name,Result,Drawn seat,Token", ","},
        {"Grupo;Ordem de saída;Nome;Resultado;Lugar;Ficha", ";"},
        {"Grupo;Ordem de saída;Nome;Resultado;Lugar sorteado;Ficha", ";"},
        {"Grupo;Orden de salida;Nombre;Resultado;Lugar;Ficha", ";"},
    }));
    std::string text = "\uFEFF" + header + "\r\n";
    for (const Everyone& row : {Everyone{"\"'007\"", "1", "\"'=1+1\"", "Out", "2", "4"},
                                Everyone{"\"'007\"", "2", "\"Total\"", "Winner", "1", "3"},
                                Everyone{"\"Foxes\"", "1", "\"'Iolani\"", "Winner", "1", "9"}}) {
        text += joined(row, separator) + "\r\n";
    }
    CHECK(parse_roster(text) == Roster{{{"007", {{"Total", 3}, {"=1+1", 4}}}, {"Foxes", {{"'Iolani", 9}}}}});
}

TEST_CASE("Exported results give back the circles that were played, whatever their names") {
    const Roster played{
        {{"Onça", {{"Maria", 7}, {"-Zé", 9}, {"1-2", 5}, {"Soma", 21}, {"a;=b", 8}, {"• Lu", 2}, {"Nome", 1}}},
         {"Onça", {{"Cabana 2", 2}, {"12", 3}, {"Silva, \"Bia\"", 3}, {"@ana", 6}}},
         {"onca", {{"x", 2}}},
         {"", {{"Ana", 1}, {"Ana", 2}}}}};
    Playlist playlist;
    for (const Group& group : played.groups) {
        Circle& circle = playlist.circles.emplace_back();
        circle.name = group.name;
        for (const Child& child : group.children) {
            circle.campers.push_back({.child = child});
        }
    }
    for (const std::string& language : Strings::languages()) {
        CHECK(parse_roster(results_csv(playlist, Strings(language))) == played);
    }
}
