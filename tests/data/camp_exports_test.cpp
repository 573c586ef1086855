#include "data/camp/exports.hpp"

#include "data/camp/results_csv.hpp"
#include "data/camp/token_sheet.hpp"
#include "data/exports/csv_writer.hpp"
#include "support/messages.hpp"
#include "support/scratch_folder.hpp"

using namespace breath;

namespace {

Playlist show_of(const std::string& group, const std::vector<Child>& children) {
    Circle circle{.name = group};
    for (const Child& child : children) {
        circle.add(child);
    }
    return {{circle}};
}

Playlist worked_example() {
    return show_of("Owls", {{"Maria", 7}, {"Pedro", 9}, {"João", 5}, {"Isabel", 12}, {"Laura", 8}});
}

int occurrences(const std::string& text, std::string_view part) {
    int count = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1)) {
        ++count;
    }
    return count;
}

} // namespace

TEST_CASE("The results list each child in order of leaving, with the seat and the token") {
    CHECK(results_csv(worked_example(), Strings("en")) == "\xEF\xBB\xBF"
                                                          "Group,Order of leaving,Name,Result,Seat,Token\r\n"
                                                          "\"Owls\",1,\"João\",Out,3,5\r\n"
                                                          "\"Owls\",2,\"Isabel\",Out,4,12\r\n"
                                                          "\"Owls\",3,\"Laura\",Out,5,8\r\n"
                                                          "\"Owls\",4,\"Maria\",Out,1,7\r\n"
                                                          "\"Owls\",5,\"Pedro\",Winner,2,9\r\n");
    CHECK_THAT(results_csv(worked_example(), Strings("pt")), mentions("\"Owls\";5;\"Pedro\";Venceu;2;9\r\n"));
    CHECK_THAT(results_csv(worked_example(), Strings("es")), mentions("Grupo;Orden de salida;Nombre;"));
}

TEST_CASE("A name or a group that looks like a formula or a date stays text") {
    const std::string name =
        GENERATE(as<std::string>{}, "=1+1", "+1", "-1", "@x", "\t1", "\r1", " =1", "＝1", "007", "1-2");
    const std::string cell = "\"'" + name + "\"";
    CHECK_THAT(results_csv(show_of(name, {{name, 3}}), Strings("en")),
               mentions("\n" + cell + ",1," + cell + ",Winner"));
}

TEST_CASE("Other names are only quoted") {
    CHECK(text_cell("Ana-Lu \"Bia\", d'Ávila; 2") == "\"Ana-Lu \"\"Bia\"\", d'Ávila; 2\"");
    CHECK(text_cell("12") == "\"12\"");
    CHECK(text_cell("5º B") == "\"5º B\"");
    // Read with the wrong separator, each of these parts would be a cell.
    CHECK(text_cell("a,=1;@b") == "\"a,'=1;'@b\"");
}

TEST_CASE("The token sheet has a card for each child, 15 to a page, and needs no other file") {
    const std::string sheet = token_sheet(show_of("Owls", std::vector<Child>(31, {"Tainá", 499})),
                                          Strings(GENERATE(from_range(Strings::languages()))));
    CHECK(occurrences(sheet, ">Tainá</h2>") == 31);
    CHECK(occurrences(sheet, ">499</text>") == 31);
    CHECK(occurrences(sheet, "turn anticlockwise") == 31);
    CHECK(occurrences(sheet, "<section>") == 3);
    CHECK(occurrences(sheet, "href=") == occurrences(sheet, "href=\"#"));
    CHECK(occurrences(sheet, "src=") + occurrences(sheet, "url(") == 0);
}

TEST_CASE("Names on the token sheet stay text") {
    const std::string sheet = token_sheet(show_of("<i>", {{"<b a=\"&\">", 2}}), Strings("en"));
    CHECK_THAT(sheet, mentions("&#60;b a=&#34;&#38;&#34;&#62;"));
    CHECK(occurrences(sheet, "<i>") + occurrences(sheet, "<b ") == 0);
}

TEST_CASE("The tokens of a prize draw show seats, not names") {
    Playlist draw = worked_example();
    draw.shuffles_seats = true;
    const std::string sheet = token_sheet(draw, Strings("en"));
    CHECK_THAT(sheet, mentions(">Seat 5</h2>"));
    CHECK(occurrences(sheet, "Pedro") == 0);
}

TEST_CASE("An export never overwrites another, and says why it could not be written") {
    const ScratchFolder folder;
    const Strings english("en");
    const auto first = export_results(folder.path(), worked_example(), english);
    const auto second = export_results(folder.path(), show_of("Foxes", {{"Ana", 1}}), english);
    CHECK(first.parent_path() == folder.path() / "exports");
    CHECK(contents_of(first) == results_csv(worked_example(), english));
    CHECK_THAT(contents_of(second), mentions("Foxes"));

    const auto not_a_folder = folder.write("plain", "");
    CHECK_THAT(error_text_of<SystemError>([&] { export_tokens(not_a_folder, worked_example(), english); }),
               mentions("tokens-"));
}
