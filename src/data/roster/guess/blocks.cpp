#include <tuple>

#include "data/roster/guess/guess.hpp"

namespace breath {
namespace {

constexpr RowVerdict sure_head{RowUse::heads_group, "roster.remark.heads_group"};
constexpr RowVerdict doubtful_head{RowUse::heads_group, "roster.remark.group_or_name", true};

/// The title of each run of names that has any. "Cabana 2" comes before a sheet's name, and "Monitor: Zé" last.
std::vector<std::size_t> heads_of_runs(const SheetRows& rows, const ListProposal& proposal) {
    const auto merit = [&](std::size_t row) {
        const std::string text = rows[row].text(" ");
        return std::tuple(names_group(text), rows[row].starts_part, text.find(": ") == std::string::npos, row);
    };
    std::vector<std::size_t> heads;
    std::vector<std::size_t> titles;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (rows[row].starts_part || proposal.verdicts[row].may_head) {
            titles.push_back(row);
        } else if (proposal.plays(row) && !titles.empty()) {
            heads.push_back(std::ranges::max(titles, {}, merit));
            titles.clear();
        }
    }
    return heads;
}

} // namespace

void guess_blocks(const SheetRows& rows, ListProposal& proposal) {
    const std::vector<std::size_t> heads = heads_of_runs(rows, proposal);
    const auto is_person = [](const RowVerdict& row) { return row.use == RowUse::plays && !row.may_head; };
    const std::size_t first_person = std::ranges::find_if(proposal.verdicts, is_person) - proposal.verdicts.begin();
    if (heads.empty() || heads.back() < first_person || proposal.column_of(ColumnRole::group)) {
        return;
    }
    // Rows that could each be a person head groups only if the first does, and surely if all stand apart after gaps.
    const auto is_title = [&](auto row) { return !proposal.plays(row) && !proposal.verdicts[row].unsure; };
    const auto is_apart = [&](auto row) { return !is_title(row) && (row < first_person || follows_gap(rows, row)); };
    const bool has_first = heads[0] < first_person;
    const bool are_doubtful = has_first && !is_title(heads[0]);
    const bool stand_apart = std::ranges::all_of(heads, is_apart);
    for (const std::size_t row : heads) {
        if (!rows[row].starts_part && (is_title(row) || are_doubtful)) {
            proposal.verdicts[row] = has_first && (is_title(row) || stand_apart) ? sure_head : doubtful_head;
        }
    }
}

} // namespace breath
