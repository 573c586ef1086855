#include "support/roster_forms.hpp"

#include <set>

#include "data/roster/roster_reader.hpp"
#include "support/messages.hpp"
#include "support/trickle.hpp"

using namespace breath;
using Children = std::vector<Child>;

namespace {

Children only_circle(const std::string& text) {
    INFO(text);
    const Roster roster = parse_roster(text);
    REQUIRE(roster.groups.size() == 1);
    return roster.groups.front().children;
}

} // namespace

TEST_CASE("Every form of roster reads the same in every encoding and line ending") {
    const Roster clean{{{"", {{"Maria", 7}, {"Pedro", 9}, {"João Vítor", 5}, {"Isabel", 12}, {"Laura", 8}}}}};
    for (const std::string& form : roster_forms()) {
        for (const std::string& bytes : all_encodings_of(form)) {
            INFO(form << "saved as " << excerpt(bytes));
            REQUIRE(parse_roster(bytes) == clean);
        }
    }
}

TEST_CASE("Roster names in any script are kept whole, however the bytes arrive") {
    const Children children{{"上田一郎", 7}, {"Зоя", 9}, {"محمد علي", 3}, {"𠮷田 🦊", 4}, {"ਸਿਮਰਨ", 2}};
    std::string text;
    for (const Child& child : children) {
        text.append(child.name).append(";").append(std::to_string(child.token)).append("\r\n");
    }
    for (const std::string& bytes : unicode_encodings_of(text)) {
        TrickleBuffer source(bytes, GENERATE(1, 3, 1'000));
        std::istream input(&source);
        Group group;
        CHECK(RosterReader(input).next(group));
        CHECK(group.children == children);
    }
}

TEST_CASE("A roster in Windows-1252 keeps the letters that Latin-1 lacks") {
    CHECK(only_circle("\x8A"
                      "ara D\x92\xC1vila;7\nZo\xEB \x9F;2\n") == Children{{"Šara D’Ávila", 7}, {"Zoë Ÿ", 2}});
}

TEST_CASE("Roster names may repeat, and hold separators, quotes and numbers") {
    CHECK(only_circle("Ana 7\nAna 7\n") == Children{{"Ana", 7}, {"Ana", 7}});
    CHECK(only_circle("\"Silva, Ana\",7\n\"Zé \"\"Bola\"\"; Jr\",2\n") ==
          Children{{"Silva, Ana", 7}, {"Zé \"Bola\"; Jr", 2}});
    CHECK(only_circle("Silva, Ana;7\n\"Zé\" Lima;2\n") == Children{{"Silva, Ana", 7}, {"\"Zé\" Lima", 2}});
    CHECK(only_circle("Silva, Ana 7\nBia 2\n") == Children{{"Silva, Ana", 7}, {"Bia", 2}});
    CHECK(only_circle("Ana 7\nAna 2 9\nBia\t3\n") == Children{{"Ana", 7}, {"Ana 2", 9}, {"Bia", 3}});
    CHECK(only_circle("Ana 1\t7\nAna 2\t9\n") == Children{{"Ana 1", 7}, {"Ana 2", 9}});
    CHECK(only_circle("nome ficha\nAna 1 7\n") == Children{{"Ana 1", 7}});
    CHECK(only_circle("nome;ficha\nEquipe  \u00A0Azul;1\n=1+1;2\n") == Children{{"Equipe Azul", 1}, {"=1+1", 2}});
}

TEST_CASE("Roster groups come in order of first appearance") {
    const std::string heading = GENERATE("grupo", "Cabana", "GROUP", "Cabaña", "Nome da cabana");
    const std::string header = heading + ";nome;ficha\n";
    CHECK(parse_roster(header + "Onça;Ana;1\n2;Bia;2\n" + header + " ONC\u0327A ;Cau;3\n2,0;Davi;4\n") ==
          Roster{{{"Onça", {{"Ana", 1}, {"Cau", 3}}}, {"2", {{"Bia", 2}, {"Davi", 4}}}}});
}

TEST_CASE("A roster of names alone has no tokens") {
    const std::string text = GENERATE("Pedro\nAna Clara\n", "Lista de presença\nPedro\nAna Clara\n",
                                      "Nome\nPedro\n\nAna Clara", "Pedro;;\nAna Clara;;\n",
                                      "Festa junina\nAlunos\nNome\nPedro\nAna Clara\n", "\"Pedro\"\n\"Ana Clara\"\n",
                                      "nº,nome,idade\n1,Pedro,9\n2,Ana Clara,10\n", "nome;ficha\nPedro;\nAna Clara\n");
    CHECK(parse_roster(text) == Roster{{{"", {{"Pedro", 0}, {"Ana Clara", 0}}}}, false});
    CHECK(parse_roster("name,group\nAna,A\nBia,B\n") == Roster{{{"A", {{"Ana", 0}}}, {"B", {{"Bia", 0}}}}, false});
}

TEST_CASE("Dealt tokens run from 1 to 20") {
    Children children(1'000, {"Ana", 0});
    Random random(1);
    deal_tokens(children, random);
    std::set<int> tokens;
    for (const Child& child : children) {
        tokens.insert(child.token);
    }
    CHECK(tokens.size() == 20);
    CHECK(*tokens.begin() == 1);
    CHECK(*tokens.rbegin() == 20);
}
