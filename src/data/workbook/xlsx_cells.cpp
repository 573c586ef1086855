#include "data/workbook/xlsx_cells.hpp"

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "data/workbook/xml_archive.hpp"

namespace breath {
namespace {

/// Excel writes a character that XML cannot hold as _x000D_, and a real "_x" as _x005F_x.
std::string without_escapes(std::string_view text) {
    constexpr std::size_t escape_length = 7;
    std::string plain;
    while (!text.empty()) {
        unsigned code = 0;
        const bool is_escape = text.starts_with("_x") && text.size() >= escape_length && text[6] == '_' &&
                               std::from_chars(&text[2], &text[6], code, 16).ptr == &text[6] && code < 0x80;
        plain += is_escape ? static_cast<char>(code) : text.front();
        text.remove_prefix(is_escape ? escape_length : 1);
    }
    return plain;
}

/// Joins the runs of text in different styles. The reading aids of Japanese are beside them, and are left out.
std::string rich_text(pugi::xml_node string) {
    std::string text = child_of(string, "t").text().get();
    for (const pugi::xml_node run : children_of(string, "r")) {
        text += child_of(run, "t").text().get();
    }
    return without_escapes(text);
}

/// Whether it has a code for a day, month, year, hour or second, outside of quotes, escapes and brackets.
bool is_date_format(std::string_view format) {
    while (!format.empty()) {
        const char code = format.front();
        if (std::string_view{"dmyhsDMYHS"}.find(code) != std::string_view::npos) {
            return true;
        }
        std::size_t last = code == '\\' || code == '_' || code == '*' ? 1 : 0;
        if (code == '"' || code == '[') {
            last = format.find(code == '[' ? ']' : '"', 1);
        }
        format.remove_prefix(std::min(last, format.size() - 1) + 1);
    }
    return false;
}

} // namespace

XlsxCells::XlsxCells(pugi::xml_node workbook, pugi::xml_node shared_strings, pugi::xml_node styles)
    : counts_from_1904_(child_of(workbook, "workbookPr").attribute("date1904").as_bool()) {
    for (const pugi::xml_node string : children_of(shared_strings, "si")) {
        shared_strings_.push_back(rich_text(string));
    }
    // These are built in, and no file spells them out.
    std::set<int> date_formats{14, 15, 16, 17, 18, 19, 20, 21, 22, 45, 46, 47};
    for (const pugi::xml_node format : children_of(child_of(styles, "numFmts"), "numFmt")) {
        if (is_date_format(format.attribute("formatCode").value())) {
            date_formats.insert(format.attribute("numFmtId").as_int());
        }
    }
    for (const pugi::xml_node style : children_of(child_of(styles, "cellXfs"), "xf")) {
        shows_date_.push_back(date_formats.contains(style.attribute("numFmtId").as_int()));
    }
}

std::string XlsxCells::text_of(pugi::xml_node cell) const {
    const std::string_view type = cell.attribute("t").as_string("n");
    const pugi::xml_text value = child_of(cell, "v").text();
    if (type == "inlineStr") {
        return rich_text(child_of(cell, "is"));
    }
    if (value.empty()) {
        // A program that cannot calculate saves its formulas with no result.
        return type != "str" && !child_of(cell, "f").empty() ? "#N/A" : "";
    }
    if (type == "s") {
        if (value.as_ullong() >= shared_strings_.size()) {
            refuse_damaged_workbook();
        }
        return shared_strings_[value.as_uint()];
    }
    if (type == "b") {
        return value.as_bool() ? "TRUE" : "FALSE";
    }
    if (type != "n") {
        return without_escapes(value.get());
    }
    const unsigned style = cell.attribute("s").as_uint();
    // Excel shows 15 digits, and stores 7 as 7.0000000000000009 after some sums.
    return style < shows_date_.size() && shows_date_[style] ? date_text(value.as_double())
                                                            : fmt::format("{:.15g}", value.as_double());
}

std::string XlsxCells::date_text(double serial) const {
    using namespace std::chrono;
    constexpr double last_serial = 2'958'465;
    if (std::isnan(serial) || serial < 0 || serial > last_serial) {
        return "#N/A";
    }
    const sys_days day_zero = counts_from_1904_ ? year{1904} / January / 1 : year{1899} / December / 30;
    const sys_seconds moment = day_zero + round<seconds>(duration<double, days::period>{serial});
    const year_month_day date{floor<days>(moment)};
    const hh_mm_ss time{moment - floor<days>(moment)};
    const std::string day_part =
        fmt::format("{}-{:02}-{:02}", int{date.year()}, unsigned{date.month()}, unsigned{date.day()});
    const std::string time_part = fmt::format("{:02}:{:02}", time.hours().count(), time.minutes().count());
    return serial < 1 ? time_part : moment == floor<days>(moment) ? day_part : day_part + " " + time_part;
}

} // namespace breath
