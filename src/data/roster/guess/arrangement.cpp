#include <algorithm>
#include <set>
#include <tuple>

#include "base/text_folding.hpp"
#include "data/roster/column_profile.hpp"
#include "data/roster/guess/guess.hpp"
#include "data/roster/guess/words.hpp"
#include "data/roster/roster_fields.hpp"

namespace breath {

std::vector<std::size_t> guess_sheets(const std::vector<ListSheet>& sheets) {
    struct Family {
        std::vector<std::size_t> members;
        /// Whether they are visible, and their header or else their width.
        std::tuple<bool, std::string, std::size_t> shape;
        std::set<std::string_view> names;
    };
    std::vector<Family> families;
    for (std::size_t index = 0; index < sheets.size(); ++index) {
        const SheetRows& rows = sheets[index].rows;
        ListProposal found = guess_header(rows);
        guess_columns(rows, found);
        Family own{{index},
                   {!sheets[index].hidden, found.header ? folded(rows[*found.header].text("|")) : "",
                    found.header ? 0 : found.roles.size()}};
        for (std::size_t row = found.first_body_row(); row < rows.size(); ++row) {
            own.names.insert(rows[row].cell(found.column_of(ColumnRole::name).value()));
        }
        const auto kin = std::ranges::find_if(families, [&](const Family& family) {
            const auto shared =
                std::ranges::count_if(own.names, [&](auto name) { return family.names.contains(name); });
            return family.shape == own.shape && 2 * shared <= std::ssize(own.names);
        });
        if (kin == families.end()) {
            families.push_back(std::move(own));
        } else {
            kin->members.push_back(index);
            kin->names.merge(own.names);
        }
    }
    const auto rank = [](const Family& one) {
        return std::tuple(std::get<0>(one.shape), !std::get<1>(one.shape).empty(), one.names.size());
    };
    return std::ranges::max_element(families, {}, rank)->members;
}

std::pair<ListLayout, std::optional<Message>> guess_layout(const SheetRows& rows) {
    const auto top = std::ranges::find_if(rows, [](const SheetRow& row) { return row.filled_cells() > 1; });
    // The heading of the names stands once for each group, in the top row or under the groups' names.
    for (auto row = top; row != rows.end() && row - top < 2; ++row) {
        const auto names =
            std::ranges::find(row->cells, ColumnRole::name, [](const auto& cell) { return heading_of(cell).role; });
        if (names != row->cells.end()) {
            return {std::ranges::count(row->cells, *names) > 1 ? ListLayout::columns : ListLayout::rows, {}};
        }
    }
    if (top == rows.end() || std::ranges::count_if(top->cells, names_group) > 1) {
        return {top == rows.end() || top + 1 == rows.end() ? ListLayout::rows : ListLayout::columns, {}};
    }
    const auto is_name = [](const std::string& cell) {
        return cell.empty() || (kind_of(cut_line(cell).name) == CellKind::text && !heading_of(cell).known);
    };
    const auto is_labelled = [](const SheetRow& row) { return row.cells[0].find(": ") != std::string::npos; };
    if (!std::ranges::all_of(top->cells, is_name)) {
        return {};
    }
    if (top + 1 == rows.end() || std::all_of(top, rows.end(), is_labelled)) {
        return {ListLayout::cells, {}};
    }
    std::multiset<int> heights;
    for (const ColumnProfile& column : profile_columns(rows, top - rows.begin() + 1)) {
        if (column.is_text() && 4 * column.distinct > 3 * column.filled && column.filled == column.height) {
            heights.insert(column.height);
        }
    }
    const bool is_ragged = !heights.empty() && *heights.begin() < *heights.rbegin();
    if (heights.size() != top->filled_cells() || (heights.size() == 2 && !is_ragged)) {
        return {};
    }
    const Message doubt = top->about(top->quoted_in("roster.remark.side_by_side"));
    return {ListLayout::columns, heights.size() > 2 && is_ragged ? std::nullopt : std::optional(doubt)};
}

} // namespace breath
