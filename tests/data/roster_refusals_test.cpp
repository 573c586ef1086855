#include "data/roster/roster_reader.hpp"
#include "support/messages.hpp"
#include "support/roster_forms.hpp"
#include "support/trickle.hpp"

using namespace breath;
using namespace std::string_literals;

namespace {

void check_refused(const std::string& text, int line, const std::string& cause) {
    INFO(excerpt(text, 200));
    const std::string said = error_text_of([&] { parse_roster(text); });
    CHECK_THAT(said, mentions("line " + std::to_string(line) + ": "));
    CHECK_THAT(said, mentions(cause));
}

std::string repeated(const std::string& text, int times) {
    std::string all;
    while (times-- > 0) {
        all += text;
    }
    return all;
}

} // namespace

TEST_CASE("A wrong token is refused in every form of roster") {
    const std::string start = GENERATE("Ana 7\n\nBia ", "Ana,7\n,\nBia,", "nome;ficha\nAna;7\nBia;",
                                       "nome,ficha\nAna,7\nBia,", "sep=;\nAna;7\nBia;", "name\ttoken\nAna\t7\nBia\t");
    check_refused(start, 3, "\"Bia\" has no token");
    check_refused(start + "0", 3, "from 1 to 500, not 0");
    check_refused(start + "501", 3, "from 1 to 500, not 501");
    check_refused(start + "-7", 3, "from 1 to 500, not -7");
    check_refused(start + "7.5", 3, "whole number");
    check_refused(start + "1.25E+01", 3, "whole number");
    check_refused(start + "5.01E+02", 3, "not 501");
    check_refused(start + "1.000", 3, "whole number");
    check_refused(start + "7,5", 3, "7");
    check_refused(start + "sete", 3, "sete");
}

TEST_CASE("A roster row that could be a child or a title is refused") {
    check_refused("Ana\nBia 7\nCau 2\n", 1, "could be a title or a name");
    check_refused("Verão feliz;\n\nBia;7\nCau;2\n", 1, "could be a title or a name");
    check_refused("Fulano;Quanto\nBia;7\nCau;2\n", 1, "could be the header, or the first person");
    check_refused("Bia 7\nCabana 2\nCau 2\n", 2, "or start a group");
    check_refused("Salas Pérez\nBia;7\nCau;2\n", 1, "could be a title");
    check_refused("Nome\nBia\nCabana Azul\nCau\n", 3, "or start a group");
    check_refused("Festa\n2\nBia 7\nCau 2\n", 2, "has no name");
}

TEST_CASE("A child above a roster's header is not dropped as a title") {
    check_refused("Ana;7\nnome;ficha\nPedro;2\n", 1, "above the header");
    check_refused("Turma 5\nAna 7\nnome ficha\nPedro 2\n", 2, "above the header");
    check_refused("Ana;7\nNome\nPedro;2\n", 1, "above the header");
    check_refused("Ana\nNome\nPedro\nZeca\n", 1, "above the header");
    check_refused("Zeca\nAna\nNome\nPedro\nBia\n", 1, "above the header");
    check_refused("Ana;Azul\nnome;grupo\nPedro;Azul\n", 1, "above the header");
    check_refused(repeated("Ana\n", 40) + "Nome\nPedro\n", 41, "or start a group");
    check_refused("nome;ficha\nAna;7\nnome;ficha\nBia;2\n", 3, "repeats the header");
}

TEST_CASE("Roster columns that could mean two things are refused") {
    check_refused("Ana;10;7\nBia;9;2\n", 1, "more than one number");
    check_refused("Ana 10 7\nBia 9\n", 1, "more than one number");
    check_refused("Ana,7,0\nBia,9,5\n", 2, "more than one number");
    check_refused("Ana 2\t\nBia\t7\n", 1, "could be a title or a name");
    check_refused("Ana;7;Azul\nBia;2;Verde\n", 1, "the name, a surname or a group");
    check_refused("nome;ficha;valor\nAna;7;2\n", 1, R"("ficha" and "valor" mean the same)");
    check_refused("nome,ficha\nAna;7\nBia;2\n", 2, "does not look like one");
    check_refused("nome;ficha\nAna 7\nBia 2\n", 2, "does not look like one");
    check_refused("nome ficha grupo\nAna 7 A\nBia 2 B\n", 2, "does not look like one");
    check_refused("nome;ficha\nAna;10;7\n", 2, "more cells than the header");
    check_refused("nome,ficha,idade\nAna,7,5,10\n", 2, "more cells than the header");
    check_refused("nome;ficha\nAna;7\n;2\n", 3, "has no name");
    check_refused("\nnome;ficha\n;\n", 2, "nobody in this list");
}

TEST_CASE("A roster's groups are never guessed in silence") {
    check_refused("nome;ficha;grupo\nAna;7;\nBia;2;Azul\n", 2, "\"Ana\" has no group");
    check_refused("nome;ficha;grupo\nAna;7;Azul\nCau;1;Azul\nBia;2;\n", 4, "\"Bia\" has no group");
    check_refused("nome;ficha;grupo\nAna;7;Leão\nBia;2;Leao\n", 3, "spelled another way");
}

TEST_CASE("An unclosed quote in a roster is refused, so no child is lost") {
    check_refused("nome,ficha\nAna,7\n\"Bia,2\nCau,3\n", 3, "is not closed");
    check_refused("\"Ana,7\n\"Bia\",2\n", 1, "is not closed");
    check_refused("nome;ficha;obs\nAna;7;\"oi\nBia;2;tchau\"\nCau;3;\n", 2, "is not closed");
    check_refused("nome;obs;ficha\nAna;\"a\nb\";7\nBia;;501\n", 4, "not 501");
}

TEST_CASE("A roster that is not text is refused with its file type") {
    CHECK_THAT(error_text_of([] { parse_roster("PK\x03\x04\x14\0\x06\0"s); }), mentions("workbook"));
    check_refused("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0\0"s, 1, "Save it as CSV");
    check_refused("%PDF-1.7\n", 1, "PDF");
    check_refused("{\\rtf1\\ansi\nAna\n", 1, "not plain text");
    check_refused("\xFF\xFE\0\0A\0\0\0"s, 1, "not plain text");
    check_refused("1\nAna\0 7\n"s, 2, "invisible character");
}

TEST_CASE("A damaged roster is not read with wrong names") {
    check_refused("João 7\nJos\xE9 2\n", 2, "not in the encoding");
    check_refused("Jos\xE9 2\nJoão 7\n", 2, "not in the encoding");
    check_refused("\uFEFFAna 7\nJos\xE9 2\n", 2, "is not utf-8 text");
    check_refused(as_utf16("\uFEFFAna 7\nBia 2", false) + '5', 2, "is damaged");
}

TEST_CASE("A roster without counts has limits") {
    CHECK(parse_roster(repeated("Ana;7\n", 1'000)).groups.front().children.size() == 1'000);
    check_refused(repeated("Ana;7\n", 1'001), 1'001, "up to 1000 children");
    check_refused(repeated("Ana\n", 100'001), 100'001, "more than 100000 rows");
    check_refused(repeated(std::string(3'999, ';') + "a\n", 251), 251, "1000000 cells");
}

TEST_CASE("An endless roster is refused after a bounded read") {
    const auto [piece, cause] = GENERATE(table<std::string, std::string>({
        {"xxxxxxxx", "longer than 4096 bytes"},
        {as_utf16("\uFEFFxxxxxxxx", false), "longer than 4096 bytes"},
        {as_utf16("xxxxxxxx", false), "--encoding utf-16le"},
        {std::string(8, '\0'), "not plain text"},
        {"\"" + std::string(999, 'x') + "\n", "larger than 4000000 bytes"},
    }));
    TrickleBuffer source(piece, piece.size(), true);
    std::istream input(&source);
    Group group;
    CHECK_THAT(error_text_of([&] { RosterReader(input).next(group); }), mentions(cause));
    CHECK(source.given() < max_roster_bytes + 10'000);
}

TEST_CASE("Circles with counts are streamed, so an endless roster of them is read") {
    TrickleBuffer source("2\nAna 1\nBia 2\n", 100, true);
    std::istream input(&source);
    RosterReader reader(input);
    Group group;
    for (int circle = 0; circle < 100; ++circle) {
        REQUIRE(reader.next(group));
    }
    CHECK(source.given() < 1'500);
}
