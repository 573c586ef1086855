#include "data/roster/roster_reader.hpp"

#include <algorithm>

#include "data/roster/guess/guess.hpp"
#include "data/roster/list_flags.hpp"
#include "data/roster/list_report.hpp"
#include "data/roster/roster_fields.hpp"
#include "data/workbook/workbook.hpp"

namespace breath {
namespace {

/// Adds the current line number to an InputError that `read` throws.
template <typename Read>
auto with_line_number(const RosterLines& lines, Read read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw InputError(about_line(std::max<std::int64_t>(lines.line_number(), 1), error.message()));
    }
}

std::vector<ListSheet> sheets_of_workbook(std::string_view bytes) {
    std::vector<ListSheet> sheets;
    for (const Worksheet& worksheet : read_workbook(bytes)) {
        ListSheet& sheet = sheets.emplace_back(ListSheet{.name = worksheet.name, .hidden = worksheet.hidden});
        for (const WorksheetRow& row : worksheet.rows) {
            sheet.rows.push_back({.line = row.number,
                                  .cells = row.cells,
                                  .width = any_width,
                                  .merged = row.merged,
                                  .hidden = row.hidden});
        }
    }
    return sheets;
}

} // namespace

RosterReader::RosterReader(std::istream& input, const RosterOptions& options)
    : options_(options), lines_(input, options), judge_(lines_, options) {}

bool RosterReader::has_counts() {
    if (!has_counts_ && with_line_number(lines_, [&] { return lines_.is_workbook(); })) {
        has_counts_ = false;
    } else if (!has_counts_) {
        const std::optional<std::string_view> first = with_line_number(lines_, [&] { return next_filled(lines_); });
        has_counts_ = !first || (is_number(*first) && !is_year(*first));
        lines_.put_back();
    }
    return *has_counts_;
}

bool RosterReader::next(Group& group) {
    if (has_counts() && options_.use == ListUse::campfire && options_.flags.empty()) {
        return with_line_number(lines_, [&] { return judge_.next(group.children); });
    }
    if (!list_) {
        ListDraft draft = read_draft();
        apply_list_flags(draft);
        list_ = accept_if_sure(draft);
    }
    if (next_group_ == list_->groups.size()) {
        return false;
    }
    group = std::move(list_->groups[next_group_++]);
    return true;
}

ListDraft RosterReader::read_draft() {
    const bool is_counted = has_counts();
    if (lines_.is_workbook()) {
        return {sheets_of_workbook(lines_.workbook_bytes()), options_};
    }
    const std::int64_t first_line = lines_.line_number();
    std::string text;
    with_line_number(lines_, [&] {
        while (const std::optional<std::string_view> line = lines_.next()) {
            if (text.size() + line->size() > max_roster_bytes) {
                throw InputError({"error.roster.too_large", {{"max", max_roster_bytes}}});
            }
            text.append(*line) += '\n';
        }
    });
    SheetRows rows =
        is_counted ? split_rows({text, first_line}, no_separator, std::nullopt) : rows_of_text({text, first_line});
    return {{ListSheet{.rows = std::move(rows)}}, options_};
}

} // namespace breath
