#include "data/roster/columns.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "data/roster/roster_fields.hpp"

namespace breath {
namespace {

struct NameAndNumber {
    std::string_view name;
    std::string_view number; ///< Empty if the line has none at that end.
};

NameAndNumber cut_last_number(std::string_view line) {
    const auto [before, word] = split_last_word(line);
    return !before.empty() && is_number(word) ? NameAndNumber{before, word} : NameAndNumber{line, {}};
}

NameAndNumber cut_first_number(std::string_view line) {
    const std::size_t blank = line.find_first_of(" \t");
    return blank != std::string_view::npos && is_number(line.substr(0, blank))
               ? NameAndNumber{trimmed(line.substr(blank)), line.substr(0, blank)}
               : NameAndNumber{line, {}};
}

bool ends_in_number(const SheetRow& row) {
    return !cut_last_number(row.cells.back()).number.empty();
}

bool starts_with_number(const SheetRow& row) {
    return !cut_first_number(row.cells.back()).number.empty();
}

bool has_two_numbers(const SheetRow& row) {
    const auto [name, number] = cut_last_number(row.cells.back());
    return !number.empty() && (starts_with_number(row) || !cut_last_number(name).number.empty());
}

/// "Ana 2 7" may be the second Ana, but when half the lines are so, one of the numbers is a column of its own.
void refuse_second_numbers(const std::vector<SheetRow>& rows) {
    if (2 * std::count_if(rows.begin(), rows.end(), has_two_numbers) >= std::ssize(rows)) {
        std::find_if(rows.begin(), rows.end(), has_two_numbers)->refuse_as("error.roster.two_numbers");
    }
}

/// "Ana" for `Ana:`, `Ana -` and `"Ana"`.
std::string_view bare_name(std::string_view name) {
    if (name.ends_with(':') || name.ends_with(" -")) {
        name = trimmed(name.substr(0, name.size() - 1));
    }
    const bool quoted = name.size() > 2 && name.front() == '"' && name.find('"', 1) == name.size() - 1;
    return quoted ? trimmed(name.substr(1, name.size() - 2)) : name;
}

/// Refuses the first row that shows more than one of the columns, or failing that the second column.
void refuse_several_columns(const std::vector<SheetRow>& rows, const std::vector<std::size_t>& columns,
                            const char* key) {
    if (columns.size() < 2) {
        return;
    }
    for (const bool both : {true, false}) {
        for (const SheetRow& row : rows) {
            if (!row.cell(columns[1]).empty() && (!both || !row.cell(columns[0]).empty())) {
                row.refuse_as(key);
            }
        }
    }
}

} // namespace

void split_words(std::vector<SheetRow>& rows, std::optional<bool> token_first) {
    const auto any = [&](auto test) { return std::any_of(rows.begin(), rows.end(), test); };
    if (any([&](const SheetRow& row) { return row.filled_cells() > 1 || row.cells.size() != rows[0].cells.size(); })) {
        return;
    }
    if (!token_first) {
        if (!any(ends_in_number) && !any(starts_with_number)) {
            return;
        }
        refuse_second_numbers(rows);
        token_first = !any(ends_in_number);
    }
    for (SheetRow& row : rows) {
        const auto [name, number] = (*token_first ? cut_first_number : cut_last_number)(row.cells.back());
        if (name.ends_with(',') || name.find(';') != std::string_view::npos) {
            row.refuse_as("error.roster.child");
        }
        std::vector<std::string> cells{std::string(number.empty() ? name : bare_name(name)), std::string(number)};
        if (*token_first) {
            std::swap(cells.front(), cells.back());
        }
        row.cells = std::move(cells);
    }
}

void rejoin_decimals(SheetRow& row, std::size_t column) {
    if (is_digits(row.cell(column)) && is_digits(row.cell(column + 1))) {
        row.cells[column].append(",").append(row.cells[column + 1]);
        row.cells.erase(row.cells.begin() + static_cast<std::ptrdiff_t>(column + 1));
        --row.width;
    }
}

Columns infer_columns(const std::vector<SheetRow>& rows) {
    struct CellCounts {
        int numbers = 0;
        int texts = 0;
    };
    std::vector<CellCounts> counts;
    for (const SheetRow& row : rows) {
        counts.resize(std::max(counts.size(), row.cells.size()));
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (!row.cells[column].empty()) {
                ++(is_number(row.cells[column]) ? counts[column].numbers : counts[column].texts);
            }
        }
    }
    std::vector<std::size_t> of_numbers;
    std::vector<std::size_t> of_text;
    for (std::size_t column = 0; column < counts.size(); ++column) {
        if (const auto [numbers, texts] = counts[column]; numbers + texts > 0) {
            (numbers >= texts ? of_numbers : of_text).push_back(column);
        }
    }
    refuse_several_columns(rows, of_numbers, "error.roster.two_numbers");
    refuse_several_columns(rows, of_text, "error.roster.two_texts");
    if (of_text.empty()) {
        rows.front().refuse_as("error.roster.no_name");
    }
    return {.name = of_text.front(), .token = of_numbers.empty() ? std::nullopt : std::optional(of_numbers.front())};
}

} // namespace breath
