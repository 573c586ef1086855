#include "data/workbook/workbook.hpp"

#include "base/text.hpp"
#include "support/catch.hpp"
#include "support/messages.hpp"
#include "support/zipped.hpp"

using namespace breath;

namespace {

using RowTexts = std::vector<std::string>;

/// Each row as "3:Ana|7", with a * after the number if it is hidden.
RowTexts row_texts(const Worksheet& sheet) {
    RowTexts texts;
    for (const WorksheetRow& row : sheet.rows) {
        texts.push_back(std::to_string(row.number) + (row.hidden ? "*:" : ":") + joined(row.cells, "|"));
    }
    return texts;
}

std::string xlsx_of(const std::string& sheet, const std::string& strings = "", const std::string& styles = "") {
    return zipped({{"_rels/.rels", "<Relationships><Relationship Id='a' Type='x/officeDocument' "
                                   "Target='xl/book.xml'/></Relationships>"},
                   {"xl/_rels/book.xml.rels", "<Relationships>"
                                              "<Relationship Id='r1' Type='x/worksheet' Target='/xl/one.xml'/>"
                                              "<Relationship Id='r2' Type='x/worksheet' Target='sheets/two.xml'/>"
                                              "<Relationship Id='r3' Type='x/sharedStrings' Target='words.xml'/>"
                                              "<Relationship Id='r4' Type='x/styles' Target='styles.xml'/>"
                                              "</Relationships>"},
                   {"xl/book.xml", "<x:workbook><x:sheets><x:sheet name='Onça' sheetId='9' r:id='r2'/>"
                                   "<x:sheet name='Old' state='hidden' r:id='r1'/></x:sheets></x:workbook>"},
                   {"xl/one.xml", "<worksheet><sheetData/></worksheet>"},
                   {"xl/sheets/two.xml", "<worksheet>" + sheet + "</worksheet>"},
                   {"xl/words.xml", "<sst>" + strings + "</sst>"},
                   {"xl/styles.xml", "<styleSheet>" + styles + "</styleSheet>"}});
}

std::string ods_of(const std::string& rows) {
    return zipped({{"content.xml", "<o:document-content><o:automatic-styles><s:style s:name='unseen'>"
                                   "<s:table-properties t:display='false'/></s:style></o:automatic-styles>"
                                   "<o:body><o:spreadsheet><t:table t:name='Onça'>" +
                                       rows +
                                       "</t:table><t:table t:name='Old' t:style-name='unseen'/>"
                                       "</o:spreadsheet></o:body></o:document-content>"}});
}

RowTexts first_sheet_of(const std::string& bytes) {
    return row_texts(read_workbook(bytes).at(0));
}

std::string workbook_refusal(const std::string& bytes) {
    return error_text_of([&] { read_workbook(bytes); });
}

} // namespace

TEST_CASE("A workbook's sheets come in order, with their names, and say if they are hidden") {
    const std::string bytes = GENERATE(xlsx_of(""), ods_of(""));
    REQUIRE(is_zip(bytes));
    const std::vector<Worksheet> sheets = read_workbook(bytes);
    REQUIRE(sheets.size() == 2);
    CHECK(sheets[0].name == "Onça");
    CHECK_FALSE(sheets[0].hidden);
    CHECK(sheets[1].name == "Old");
    CHECK(sheets[1].hidden);
    CHECK_FALSE(is_zip("PK;7\n"));
}

TEST_CASE("An Excel cell gives the text that its user sees") {
    const std::string strings = "<si><t> Ana </t></si>"
                                "<si><r><t>Joa&#x303;o</t></r><r><t> </t></r><r><t>Lume</t></r><rPh><t>x</t></rPh></si>"
                                "<si><t>Bia_x000D_\n</t></si><si><t>a_x005F_x0041_</t></si>";
    const std::string styles = "<numFmts><numFmt numFmtId='164' formatCode='dd/mm/yy h:mm'/>"
                               "<numFmt numFmtId='165' formatCode='[Red]0 &quot;days&quot;'/></numFmts>"
                               "<cellXfs><xf numFmtId='0'/><xf numFmtId='14'/><xf numFmtId='164'/>"
                               "<xf numFmtId='165'/></cellXfs>";
    const std::string sheet =
        "<sheetData><row r='2'><c r='A2' t='s'><v>0</v></c><c r='C2'><v>7.0000000000000009</v></c><c r='F2'/></row>"
        "<row><c t='s'><v>1</v></c><c t='s'><v>2</v></c><c t='s'><v>3</v></c></row><row r='4'><c s='1'/></row>"
        "<row r='7' hidden='1'><c t='inlineStr'><is><t>Caio</t></is></c><c t='b'><v>1</v></c></row>"
        "<row><c s='1'><v>43831</v></c><c s='2'><v>43831.75</v></c><c s='3'><v>12</v></c></row>"
        "<row><c t='str'><f>A2</f><v>Ana</v></c><c><f>SUM(C:C)</f><v/></c><c t='str'><f>A1</f><v/></c></row>"
        "</sheetData>";
    CHECK(first_sheet_of(xlsx_of(sheet, strings, styles)) ==
          RowTexts{"2:Ana||7", "3:João Lume|Bia|a_x0041_", "7*:Caio|TRUE", "8:2020-01-01|2020-01-01 18:00|12",
                   "9:Ana|#N/A"});
}

TEST_CASE("An OpenDocument cell gives the text that its user sees") {
    const std::string rows =
        "<t:table-row t:number-rows-repeated='2'><t:table-cell t:number-columns-repeated='1024'/></t:table-row>"
        "<t:table-row-group><t:table-row><t:table-cell><o:annotation><x:p>late</x:p></o:annotation>"
        "<x:p>Ana<x:s/><x:span>Lume</x:span></x:p><x:p>Rocio</x:p></t:table-cell><t:table-cell/>"
        "<t:table-cell o:value-type='float' o:value='7' t:number-columns-repeated='2'><x:p>7,00</x:p></t:table-cell>"
        "</t:table-row></t:table-row-group>"
        "<t:table-row t:visibility='filter' t:number-rows-repeated='2'><t:table-cell><x:p>Bia</x:p></t:table-cell>"
        "<t:covered-table-cell><x:p>old</x:p></t:covered-table-cell><t:table-cell t:formula='of:=1'/></t:table-row>"
        "<t:table-row t:number-rows-repeated='1048000'><t:table-cell t:number-columns-repeated='16384'><x:p/>"
        "</t:table-cell></t:table-row>";
    CHECK(first_sheet_of(ods_of(rows)) == RowTexts{"3:Ana Lume\nRocio||7|7", "4*:Bia||#N/A", "5*:Bia||#N/A"});
}

TEST_CASE("A cell that is merged downwards counts for each of its rows") {
    const std::string bytes =
        GENERATE(xlsx_of("<sheetData><row><c><v>5</v></c><c><v>1</v></c></row><row><c r='B2'><v>2</v></c></row>"
                         "<row r='4'><c r='B4'><v>3</v></c></row></sheetData>"
                         "<mergeCells><mergeCell ref='A1:A3'/></mergeCells>"),
                 ods_of("<table-row><table-cell number-rows-spanned='3'><p>5</p></table-cell>"
                        "<table-cell><p>1</p></table-cell></table-row>"
                        "<table-row><covered-table-cell/><table-cell><p>2</p></table-cell></table-row><table-row/>"
                        "<table-row><table-cell/><table-cell><p>3</p></table-cell></table-row>"));
    const Worksheet sheet = read_workbook(bytes).at(0);
    REQUIRE(row_texts(sheet) == RowTexts{"1:5|1", "2:5|2", "4:|3"});
    CHECK(sheet.rows[0].merged.empty());
    CHECK(sheet.rows[1].merged == std::vector<std::size_t>{0});
}

TEST_CASE("A workbook past a limit is refused, however small its file") {
    const auto repeated = [](int rows, int columns, const std::string& text) {
        return ods_of("<table-row number-rows-repeated='" + std::to_string(rows) +
                      "'><table-cell number-columns-repeated='" + std::to_string(columns) + "'><p>" + text +
                      "</p></table-cell></table-row>");
    };
    CHECK_THAT(workbook_refusal(repeated(2'000'000'000, 1, "a")), mentions("100000 rows"));
    CHECK_THAT(workbook_refusal(repeated(1, 2'000'000'000, "a")), mentions("1000000 cells"));
    CHECK_THAT(workbook_refusal(repeated(1'000, 100, std::string(100'000, ' ') + "a")), mentions("32 MB"));
    CHECK_THAT(workbook_refusal(xlsx_of(std::string(max_unpacked_bytes, ' '))), mentions("32 MB"));
    std::string tables;
    for (std::size_t count = 0; count < max_worksheets; ++count) {
        tables += "</t:table><t:table>";
    }
    CHECK_THAT(workbook_refusal(ods_of(tables)), mentions("200 sheets"));
}

TEST_CASE("A damaged workbook, or another kind of zip file, is refused as that") {
    const std::string whole = ods_of("<table-row><table-cell><p>Ana</p></table-cell></table-row>");
    std::string flipped = whole;
    flipped[60] = static_cast<char>(~flipped[60]);
    for (const std::string& bytes : {whole.substr(0, whole.size() / 2), flipped, ods_of("<table-row>"),
                                     ods_of("<table-row><table-cell><p>\xE3</p></table-cell></table-row>"),
                                     xlsx_of("<sheetData><row><c t='s'><v>1</v></c></row></sheetData>"),
                                     xlsx_of("<sheetData><row><c r='7'><v>1</v></c></row></sheetData>")}) {
        CHECK_THAT(workbook_refusal(bytes), mentions("damaged"));
    }
    CHECK_THAT(workbook_refusal(zipped({{"photo.jpg", "a"}})), mentions("not an .xlsx"));
    CHECK_THAT(workbook_refusal(zipped({{"content.xml", "<a><body><text/></body></a>"}})), mentions("not an .xlsx"));
}
