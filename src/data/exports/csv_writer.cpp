#include "data/exports/csv_writer.hpp"

#include "base/strings.hpp"
#include "base/text.hpp"

namespace breath {
namespace {

/// Some spreadsheets also take the full-width signs.
constexpr std::u32string_view formula_starts = U"=+-@\t\r\uFF1D\uFF0B\uFF0D\uFF20";
constexpr std::u32string_view separators = U",;\t\r\n";

bool starts_formula(std::u32string_view text) {
    const auto first = text.find_first_not_of(U" \"");
    return first != std::u32string_view::npos && formula_starts.find(text[first]) != std::u32string_view::npos;
}

/// "007" would lose its zeros, and "1-2" become a date. A plain "12" reads the same either way.
bool would_be_converted(std::string_view text) {
    constexpr std::size_t max_plain_digits = 9;
    const bool plain = text.find_first_not_of("0123456789") == std::string_view::npos && !text.starts_with('0') &&
                       text.size() <= max_plain_digits;
    return !plain && text.find_first_of("0123456789") != std::string_view::npos &&
           text.find_first_not_of("0123456789 .,:/-+%()$Ee") == std::string_view::npos;
}

} // namespace

std::string csv_of(const CsvRows& rows, const Strings& strings) {
    const std::string separator = strings("camp.csv.separator");
    std::string csv = "\xEF\xBB\xBF";
    for (const std::vector<std::string>& cells : rows) {
        csv.append(joined(cells, separator)) += "\r\n";
    }
    return csv;
}

std::string text_cell(std::string_view text) {
    const std::u32string characters = decode_utf8(text);
    std::u32string cell = starts_formula(characters) || would_be_converted(text) ? U"\"'" : U"\"";
    for (std::size_t at = 0; at < characters.size(); ++at) {
        cell.append(characters[at] == U'"' ? 2 : 1, characters[at]);
        // A spreadsheet that expects another separator ignores our quotes, and starts a cell here.
        if (separators.find(characters[at]) != std::u32string_view::npos &&
            starts_formula(std::u32string_view{characters}.substr(at + 1))) {
            cell += U'\'';
        }
    }
    return encode_utf8(cell + U'"');
}

std::string unguarded(std::string_view cell) {
    std::string text;
    for (std::size_t at = 0; at < cell.size(); ++at) {
        const bool is_guard = cell[at] == '\'' && (at == 0 || cell[at - 1] == ',' || cell[at - 1] == ';') &&
                              !cell.substr(at + 1).starts_with('\'') &&
                              text_cell(cell.substr(at + 1)).starts_with("\"'");
        text.append(is_guard ? 0 : 1, cell[at]);
    }
    return text;
}

} // namespace breath
