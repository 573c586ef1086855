#include "base/short_names.hpp"

#include <set>

#include "base/text_folding.hpp"
#include "support/catch.hpp"

namespace breath {
namespace {

using FullNames = std::vector<std::string>;

FullNames shortened(const FullNames& names) {
    return short_names(names);
}

TEST_CASE("a name is cut as soon as it fits nobody else") {
    CHECK(shortened({"Maria Clara Souza", "João Pedro Lima"}) == FullNames{"Maria", "João"});
    CHECK(shortened({"Ana Lume", "Ana Reis", "Bia Lume"}) == FullNames{"Ana L.", "Ana R.", "Bia"});
    CHECK(shortened({"Maria Clara Souza", "Maria Clara Lima", "Maria Cecília Reis", "Maria Eduarda Reis"}) ==
          FullNames{"Maria Clara S.", "Maria Clara L.", "Maria Cecília", "Maria E."});
    CHECK(shortened({"Ana", "Ana Lume", "Ana Lume Reis"}) == FullNames{"Ana", "Ana Lume", "Ana Lume R."});
    CHECK(shortened({"Ana L.", "Ana Lume"}) == FullNames{"Ana L.", "Ana Lume"});
    CHECK(shortened({}).empty());
}

TEST_CASE("a later surname is used when it is shorter than the first in full") {
    CHECK(shortened({"Maria Eduarda dos Santos Lima", "Maria Eduarda da Silva Reis"}) ==
          FullNames{"Maria Eduarda L.", "Maria Eduarda R."});
    CHECK(shortened({"Ana Bia dos Santos", "Ana Bia da Silva"}) == FullNames{"Ana Bia Santos", "Ana Bia Silva"});
    CHECK(shortened({"Ana Bia Souza Lima", "Ana Bia Lima Souza"}) == FullNames{"Ana Bia S. L.", "Ana Bia L. S."});
    CHECK(shortened({"Rui Caio Lume", "Rui Caio Lume Jr."}) == FullNames{"Rui Caio Lume", "Rui Caio Jr."});
}

TEST_CASE("nobody is given a name that another would answer to") {
    CHECK(shortened({"Maria Luiza Reis", "Maria Clara Lima"}) == FullNames{"Maria Luiza", "Maria C."});
    CHECK(shortened({"Ana Lima Reis", "Ana Bia Lima"}) == FullNames{"Ana Lima R.", "Ana B."});
}

TEST_CASE("a particle, a title or a number is never an initial") {
    CHECK(shortened({"Ana da Silva", "Ana DOS Reis", "Ana van der Berg"}) == FullNames{"Ana S.", "Ana R.", "Ana B."});
    CHECK(shortened({"Ana da Silva Reis", "Ana de Souza Reis"}) == FullNames{"Ana da Silva", "Ana de Souza"});
    CHECK(shortened({"Ana da Silva Reis", "Ana Silva Lume"}) == FullNames{"Ana da Silva R.", "Ana Silva L."});
    CHECK(shortened({"Ana da Silva", "Ana Silva"}) == FullNames{"Ana da Silva", "Ana Silva"});
    CHECK(shortened({"Minh Do", "Minh Le"}) == FullNames{"Minh D.", "Minh L."});
    CHECK(shortened({"Dra. Ana Lume", "J. Reis"}) == FullNames{"Dra. Ana", "J. Reis"});
    CHECK(shortened({"Child 12", "Child 27"}) == FullNames{"Child 12", "Child 27"});
}

TEST_CASE("a note in brackets is kept whole or left out") {
    CHECK(shortened({"Rui (Red Owls, B)", "Rui (Foxes)", "Bia (Red Owls)"}) ==
          FullNames{"Rui (Red Owls, B)", "Rui (Foxes)", "Bia"});
}

TEST_CASE("a surname before a comma goes last") {
    CHECK(shortened({"Lume, Ana", "da Silva, Ana", "Lume, Bia"}) == FullNames{"Ana L.", "Ana S.", "Bia"});
    CHECK(shortened({"Rui Lume, Jr.", "Bia, 7", "Caio,"}) == FullNames{"Rui", "Bia", "Caio"});
}

TEST_CASE("accents, case and spacing tell nobody apart") {
    CHECK(shortened({"José Lume", "JOSE  Reis"}) == FullNames{"José L.", "JOSE R."});
    CHECK(shortened({"Ana Ávila", "Ana alves"}) == FullNames{"Ana Ávila", "Ana alves"});
    CHECK(shortened({"Ana A\u0301vila", "Ana\u00A0lume"}) == FullNames{"Ana Á.", "Ana L."});
}

TEST_CASE("equal names get numbers that nobody else has") {
    CHECK(shortened({"Zé Lume", "Bia", "ze lume"}) == FullNames{"Zé (1)", "Bia", "ze (2)"});
    CHECK(shortened({"Ana Lume", "Lume, Ana", "Ana Reis"}) == FullNames{"Ana L. (1)", "Ana L. (2)", "Ana R."});
    CHECK(shortened({"Ana", "Ana", "Ana (1)"}) == FullNames{"Ana (2)", "Ana (3)", "Ana (1)"});
}

TEST_CASE("names in other scripts are cut only where their readers would") {
    CHECK(shortened({"Анна Петрова", "АННА Иванова"}) == FullNames{"Анна П.", "АННА И."});
    CHECK(shortened({"山田 太郎", "김 민준"}) == FullNames{"山田 太郎", "김 민준"});
    CHECK(shortened({"राम शर्मा", "रमा शर्मा"}) == FullNames{"राम", "रमा"});
    CHECK(shortened({"عبد الله حسن", "محمد علي", "محمد حسن"}) == FullNames{"عبد الله", "محمد علي", "محمد حسن"});
}

TEST_CASE("ten thousand names, however alike or broken, all end up different") {
    const FullNames words{"Ana", "ANA", "Á.", "da", "Lume,", "Lima", "(1)", "", ".", "\xFF"};
    FullNames names{""};
    for (int length = 0; length < 4; ++length) {
        FullNames longer;
        for (const std::string& name : names) {
            for (const std::string& word : words) {
                longer.push_back(std::string{name}.append(" ").append(word));
            }
        }
        names = longer;
    }
    std::set<std::string> different;
    for (const std::string& name : shortened(names)) {
        different.insert(folded(name));
    }
    CHECK(different.size() == 10'000);
}

} // namespace
} // namespace breath
