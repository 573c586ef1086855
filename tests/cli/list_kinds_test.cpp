#include <algorithm>
#include <map>
#include <sstream>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "cli/run_cli.hpp"
#include "support/messages.hpp"
#include "support/scratch_folder.hpp"
#include "support/zipped.hpp"

using namespace breath;

namespace {

using ListWords = std::vector<std::string>;

CliRun run_on_list(const std::string& bytes, ListWords flags = {}) {
    flags.insert(flags.begin(), {"campfire", "--deal", "--seed", "1", "--order", "--json", "--lang", "en"});
    return cli(flags, bytes);
}

/// A circle's children in the order of their seats.
std::vector<nlohmann::json> seated_in(const nlohmann::json& circle) {
    std::vector<nlohmann::json> children(circle["order"].begin(), circle["order"].end());
    children.push_back(circle["winner"]);
    std::sort(children.begin(), children.end(),
              [](const auto& one, const auto& other) { return one["index"] < other["index"]; });
    return children;
}

/// "Onça: Ana 7, Bia 4 / Arara: Caio 9", with no tokens where they were dealt. The refusal, if there is one.
std::string circles_of(const CliRun& run) {
    if (run.status != exit_done) {
        return run.err;
    }
    const auto document = nlohmann::json::parse(run.out);
    ListWords circles;
    for (const auto& circle : document["circles"]) {
        ListWords children;
        for (const auto& child : seated_in(circle)) {
            children.push_back(child["name"].get<std::string>() +
                               (circle.contains("dealt") ? "" : " " + child["token"].dump()));
        }
        circles.push_back((circle.contains("group") ? circle["group"].get<std::string>() + ": " : "") +
                          joined(children, ", "));
    }
    return joined(circles, " / ");
}

ListWords cut_at(const std::string& text, char separator) {
    ListWords parts;
    std::istringstream input(text);
    for (std::string part; std::getline(input, part, separator);) {
        parts.push_back(part);
    }
    return parts;
}

/// An .ods of sheets given as "Name|a;b|c;d". A "~" starts the name of a hidden sheet, or a hidden row.
std::string workbook_of_lists(const ListWords& sheets) {
    std::string xml = "<document-content><automatic-styles><style name='unseen'><table-properties display='false'/>"
                      "</style></automatic-styles><body><spreadsheet>";
    for (const std::string& sheet : sheets) {
        ListWords rows = cut_at(sheet, '|');
        const auto take_mark = [](std::string& text) { return text.starts_with('~') && !text.erase(0, 1).empty(); };
        xml += take_mark(rows[0]) ? "<table style-name='unseen' name='" : "<table name='";
        xml += rows[0] + "'>";
        for (std::size_t row = 1; row < rows.size(); ++row) {
            xml += take_mark(rows[row]) ? "<table-row visibility='filter'>" : "<table-row>";
            for (const std::string& cell : cut_at(rows[row], ';')) {
                xml += "<table-cell><p>" + cell + "</p></table-cell>";
            }
            xml += "</table-row>";
        }
        xml += "</table>";
    }
    return zipped({{"content.xml", xml + "</spreadsheet></body></document-content>"}});
}

} // namespace

TEST_CASE("The lists that the first release misread give their right circles") {
    const auto expected = nlohmann::json::parse(contents_of(fixture("lists/expected.json")));
    REQUIRE(expected.size() == 19);
    for (const auto& entry : expected.items()) {
        INFO(entry.key());
        const nlohmann::json& wanted = entry.value();
        const CliRun run = run_on_list("", {path_to_utf8(fixture("lists/" + entry.key()))});
        REQUIRE(run.status == exit_done);
        CHECK(run_on_list(contents_of(fixture("lists/" + entry.key()))).out == run.out);
        const auto document = nlohmann::json::parse(run.out);
        std::vector<ListWords> circles;
        std::vector<int> tokens;
        for (const auto& circle : document["circles"]) {
            circles.emplace_back();
            for (const auto& child : seated_in(circle)) {
                circles.back().push_back(child["name"].get<std::string>());
                tokens.push_back(child["token"].get<int>());
            }
        }
        CHECK(circles == wanted["circles"].get<std::vector<ListWords>>());
        CHECK((!wanted.contains("tokens") || (!document.contains("seed") && wanted["tokens"] == tokens)));
        CHECK((!wanted.contains("dealt") || document.contains("seed")));
        CHECK_THAT(run.err, mentions(wanted.value("names_on_stderr", "")));
    }
}

TEST_CASE("Lists of each kind are read rightly, or refused with the cause") {
    std::vector<std::map<std::string, std::string>> kinds;
    for (const std::string& line : cut_at(contents_of(fixture("lists/kinds.txt")), '\n')) {
        if (line.starts_with("== ")) {
            kinds.emplace_back();
        }
        if (line.starts_with('=')) {
            kinds.back()[line.substr(0, 2)] = line.substr(3);
        } else if (!kinds.empty()) {
            kinds.back()["text"] += line + "\n";
        }
    }
    REQUIRE(kinds.size() > 100);
    for (auto& kind : kinds) {
        INFO(kind["=="] << "\n" << kind["text"]);
        const CliRun run = run_on_list(kind["text"], cut_at(kind["=+"], ' '));
        if (kind.contains("=!")) {
            CHECK(run.status == exit_bad_input);
            CHECK_THAT(run.err, mentions(kind["=!"]));
        } else {
            CHECK(circles_of(run) == kind["=>"]);
            CHECK_THAT(run.err, mentions(kind["=~"]));
        }
    }
}

TEST_CASE("A plain list gets no remark") {
    CHECK(cli({"campfire"}, "name,token,group\nAna,7,A\nBia,4,B\nCaio,9,A\n").err.empty());
    CHECK(cli({"campfire"}, "Ana 7\nBia 4\nCaio 9\n").err.empty());
}

TEST_CASE("Sheets of one shape are a group each, and any other sheet is named") {
    const std::string bytes =
        workbook_of_lists({"Leia-me|Preencha as abas", "Onça|Verão;|Nome;Ficha|Ana;7|Bia;4|Soma;11", "Vazia",
                           "Arara|Verão;|Nome;Ficha|Caio;9|Davi;3", "~Antiga|Nome;Ficha|Eva;1"});
    const CliRun run = run_on_list(bytes);
    CHECK(circles_of(run) == "Onça: Ana 7, Bia 4 / Arara: Caio 9, Davi 3");
    CHECK_THAT(run.err, mentions("\"Leia-me\" was passed over") && mentions("\"Antiga\" was passed over") &&
                            mentions("Onça: line 5"));
    CHECK(circles_of(run_on_list(bytes, {"--sheet", "ARARA"})) == "Caio 9, Davi 3");
    CHECK(circles_of(run_on_list(bytes, {"--sheet", "4", "--sheet", "arara"})) ==
          "Antiga: Eva 1 / Arara: Caio 9, Davi 3");
    CHECK_THAT(run_on_list(bytes, {"--sheet", "Tatu"}).err, mentions("--sheet: There is no \"Tatu\""));
    CHECK(circles_of(run_on_list(workbook_of_lists({"Onça|Ana|Bia", "Arara|Caio"}))) == "Onça: Ana, Bia / Arara: Caio");
}

TEST_CASE("Sheets are groups despite a column more or their own name on top, but the leaders' sheet is none") {
    const std::string cabins = "Onça: Ana, Bia / Arara: Caio";
    CHECK(circles_of(run_on_list(
              workbook_of_lists({"Onça|Nome;Idade|Ana;9|Bia;8", "Arara|NOME;Idade;Obs|Caio;9;asma"}))) == cabins);
    CHECK(circles_of(run_on_list(workbook_of_lists({"Onça|Onça|Ana|Bia", "Arara|Arara|Caio", "Monitores|Zé|Lia"}))) ==
          cabins);
    CHECK(circles_of(run_on_list(workbook_of_lists({"Onça|Onça|Nome|Ana|Bia", "Arara|Arara|Nome|Caio"}))) == cabins);
}

TEST_CASE("A sheet with the same people again is no other group") {
    const CliRun run = run_on_list(workbook_of_lists({"Monday|Name|Ana|Bia|Caio", "Tuesday|Name|Ana|Bia|Davi"}));
    CHECK(circles_of(run) == "Ana, Bia, Caio");
    CHECK_THAT(run.err, mentions("--sheet 2"));
}

TEST_CASE("A hidden row is left out, and named") {
    const std::string bytes = workbook_of_lists({"All|Cabin;Name|~Owls;Ana|;Bia|Foxes;Caio"});
    CHECK(circles_of(run_on_list(bytes)) == "Owls: Bia / Foxes: Caio");
    CHECK_THAT(run_on_list(bytes).err, mentions("line 2: \"Owls | Ana\" is hidden"));
    CHECK(circles_of(run_on_list(bytes, {"--keep-lines", "2"})) == "Owls: Ana, Bia / Foxes: Caio");
}
