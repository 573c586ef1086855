#include <algorithm>
#include <array>
#include <utility>

#include "base/text.hpp"
#include "base/text_folding.hpp"
#include "data/roster/column_profile.hpp"
#include "data/roster/guess/guess.hpp"
#include "data/roster/guess/words.hpp"
#include "data/roster/roster_fields.hpp"

namespace breath {
namespace {

/// What makes a row look like a title. `gap` is an empty row above it.
enum class TitleSign { none, gap, shape, words };

/// "ONÇA", "5º ano" and "Até sábado!", but not initials.
bool is_styled(std::string_view text) {
    return text.find_first_of("0123456789!?") != std::string_view::npos ||
           (text.size() > 3 && upper_case(text) == text && upper_case(folded(text)) != folded(text));
}

struct RowGuesser {
    const SheetRows& rows;
    const ListProposal& proposal;
    ListUse use;
    std::size_t name = proposal.column_of(ColumnRole::name).value_or(0);
    std::optional<std::size_t> token = proposal.column_of(ColumnRole::token);
    std::optional<std::size_t> group = proposal.column_of(ColumnRole::group);
    bool is_wide = is_mostly_wide(rows, proposal.first_body_row());
    bool is_headed = proposal.header && !is_lone(*proposal.header);
    std::vector<RowVerdict> verdicts = std::vector<RowVerdict>(rows.size());
    std::vector<TitleSign> signs = std::vector<TitleSign>(rows.size());

    bool is_lone(std::size_t row) const { return rows[row].filled_cells() == 1; }
    bool is_header(std::size_t row) const {
        return proposal.header && row < rows.size() && !rows[row].starts_part &&
               rows[row].cells == rows[*proposal.header].cells;
    }
    bool plays(std::size_t row) const {
        return row < rows.size() && verdicts[row].use == RowUse::plays && signs[row] < TitleSign::shape;
    }
    bool follows_gap(std::size_t row) const {
        return row > 0 && row < rows.size() && rows[row].line > rows[row - 1].line + 1;
    }
    /// The name, or else the first text.
    std::string_view label(std::size_t row) const {
        const auto text = std::ranges::find(rows[row].cells, CellKind::text, kind_of);
        return rows[row].cell(name).empty() && text != rows[row].cells.end() ? std::string_view(*text)
                                                                             : rows[row].cell(name);
    }

    /// Only what few rows have marks a title: a list may be all of teams, or all in capitals.
    void find_signs() {
        const auto count = [&](auto test) {
            return static_cast<std::size_t>(
                std::ranges::count_if(rows, [&](const SheetRow& row) { return test(row.cell(name)); }));
        };
        const bool are_teams = 3 * count(names_group) > 2 * rows.size();
        const bool are_styled = is_wide || 3 * count(is_styled) > rows.size();
        const auto is_one_word = [](std::string_view text) { return text.find(' ') == std::string_view::npos; };
        const bool heads_full_names = rows.size() > 5 && is_one_word(label(0)) && count(is_one_word) == 1;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const std::string_view text = label(row);
            const bool has_only_bullet =
                name > 0 && rows[row].cell(0).find_first_of("0123456789") == std::string_view::npos;
            const bool is_bare = is_lone(row) || ((!is_headed || is_header(row + 1)) && rows[row].filled_cells() == 2 &&
                                                  (heading_of(text).known || has_only_bullet));
            if (rows[row].starts_part || rows[row].hidden || is_header(row) || kind_of(text) != CellKind::text) {
                signs[row] = TitleSign::none;
            } else if (is_bare && !(are_teams && names_group(text)) &&
                       (is_title(text) || (row == 0 && Phrase(text).is_plural_noun()))) {
                signs[row] = TitleSign::words;
            } else if (is_lone(row) && (is_wide || rows[row].cell(name).empty() || (!are_styled && is_styled(text)) ||
                                        (row == 0 && heads_full_names) || (is_headed && is_header(row + 1)))) {
                signs[row] = TitleSign::shape;
            } else if (is_lone(row) && (row == proposal.first_body_row() || follows_gap(row)) &&
                       !follows_gap(row + 1)) {
                signs[row] = TitleSign::gap;
            }
        }
    }

    /// What can be told of a row by itself.
    RowVerdict judge(std::size_t index) const {
        const SheetRow& row = rows[index];
        const std::string_view text = row.cell(name);
        if (row.starts_part || (row.flaw != nullptr && !row.hidden)) {
            return {row.starts_part ? RowUse::heads_group : RowUse::plays, row.flaw, row.flaw != nullptr};
        }
        if (index == proposal.header) {
            return {RowUse::left_out, proposal.header_unsure ? "roster.remark.header_or_name" : nullptr,
                    proposal.header_unsure};
        }
        if (row.hidden || std::ranges::count(row.merged, name) > 0) {
            return {RowUse::left_out, row.hidden ? "roster.remark.hidden" : "roster.remark.merged"};
        }
        if (is_header(index)) {
            // With no title and no group to tell, it may start another circle.
            return {RowUse::left_out, "roster.remark.header_again",
                    use == ListUse::campfire && !group && plays(index - 1)};
        }
        if (index < proposal.first_body_row() ||
            (is_headed && is_header(index + 1) && signs[index] != TitleSign::none)) {
            const bool fits = token   ? is_token(row.cell(*token))
                              : group ? !row.cell(*group).empty()
                                      : !is_wide && text.find(' ') == std::string_view::npos;
            const bool may_play = fits && kind_of(text) == CellKind::text && !is_title(text);
            return may_play ? RowVerdict{RowUse::plays, "roster.remark.above_header", true}
                            : RowVerdict{RowUse::left_out, "roster.remark.title"};
        }
        if (is_lone(index) && group && !row.cell(*group).empty()) {
            return {RowUse::heads_group, "roster.remark.heads_group"};
        }
        if (proposal.is_literal || signs[index] == TitleSign::words) {
            return {};
        }
        if (text.empty() || (is_lone(index) && !has_letter(text))) {
            const bool has_data = (token > name && is_number(row.cell(*token))) || has_letter(label(index)) ||
                                  (is_number(text) && !is_year(text));
            return {RowUse::left_out, "roster.remark.no_name", has_data && signs[index] == TitleSign::none};
        }
        if (is_headed && row.cells.size() > rows[*proposal.header].width) {
            return {RowUse::plays, "roster.remark.extra_cells", true};
        }
        // "Ana 7" under "nome;ficha" holds its own token.
        const bool is_unsplit = !token && is_lone(index) && text.find_first_of("123456789") < text.size() &&
                                Phrase(rows[proposal.header.value_or(0)].text(" ")).is(Word::token) &&
                                use == ListUse::campfire;
        const bool has_separator =
            is_lone(index) && (text.find_first_of(";\t") < text.find("; ") || text.ends_with(','));
        if (is_unsplit || has_separator || is_contact(text)) {
            return {RowUse::plays, "roster.remark.odd_name", is_unsplit || has_separator};
        }
        const bool is_like_title = !is_headed && !is_lone(index) && is_title(text);
        return {RowUse::plays, is_like_title                   ? "roster.remark.title_or_name"
                               : text.find('\n') < text.size() ? "roster.remark.two_lines"
                                                               : nullptr};
    }

    /// A total is the sum or the count of the rows above it: of all, or of those since the last that does not play.
    void find_totals() {
        std::array<RowTally, 2> tallies;
        for (std::size_t row = proposal.first_body_row(); row < rows.size(); ++row) {
            const int summed = std::max(tallies[0].rows_summed_by(rows[row]), tallies[1].rows_summed_by(rows[row]));
            const bool counted = tallies[0].is_counted_by(rows[row]) || tallies[1].is_counted_by(rows[row]);
            const Phrase words(label(row));
            const bool is_last = !plays(row + 1) || Phrase(label(row + 1)).is(Word::total);
            const bool is_labelled = !has_letter(label(row)) ||
                                     words.is(Word::sum, Word::child, Word::people, Word::name) ||
                                     (is_last && words.is_plural_noun());
            const bool says_total = words.is(Word::total) || (words.size() > 1 && words.first().has(Word::total));
            if (!rows[row].starts_part && !is_header(row) && (says_total || (is_labelled && (summed > 0 || counted)))) {
                verdicts[row] = {RowUse::left_out, "roster.remark.total"};
                signs[row] = TitleSign::none;
            } else if (is_last && plays(row) && !verdicts[row].unsure &&
                       (summed > 1 || words.is(Word::sum) || (counted && token && row > 2))) {
                // Two tokens add up to a third too often for that to be a doubt, and a total has no group.
                const bool is_likely = summed > 2 && (!group || rows[row].cell(*group).empty());
                verdicts[row] = {is_likely ? RowUse::left_out : RowUse::plays, "roster.remark.total_or_name",
                                 is_likely};
            }
            if (plays(row)) {
                tallies[0].add(rows[row]);
                tallies[1].add(rows[row]);
            } else {
                tallies[1] = {};
            }
        }
    }

    /// The title of each run of names. None, unless there are several and no name stands above the first.
    std::vector<std::size_t> group_titles(TitleSign least) const {
        std::vector<std::size_t> found;
        std::optional<std::size_t> best;
        const auto rank = [&](std::size_t row) {
            return rows[row].starts_part ? 1 : names_group(rows[row].text(" ")) ? 2 : 0;
        };
        for (std::size_t row = 0; row < rows.size() && !group; ++row) {
            if (rows[row].starts_part || signs[row] >= least) {
                best = best && rank(*best) > rank(row) ? best : row;
            } else if (verdicts[row].use == RowUse::plays && best) {
                found.push_back(*std::exchange(best, std::nullopt));
            } else if (verdicts[row].use == RowUse::plays && found.empty()) {
                break;
            }
        }
        return found.size() > 1 ? found : std::vector<std::size_t>();
    }

    void judge_titles() {
        const std::vector<std::size_t> worded = group_titles(TitleSign::words);
        const std::vector<std::size_t> heads = worded.empty() ? group_titles(TitleSign::shape) : worded;
        const bool stand_apart = std::ranges::all_of(
            heads, [&](std::size_t row) { return row == heads[0] || follows_gap(row) || is_header(row + 1); });
        const bool has_gaps = !group_titles(TitleSign::gap).empty();
        const bool has_marks = is_wide && !is_headed && !token && name > 0;
        bool is_leading = true;
        for (std::size_t row = 0; row < rows.size(); ++row) {
            RowVerdict& verdict = verdicts[row];
            const bool is_sure = signs[row] == TitleSign::words || has_marks || rows[row].cell(name).empty();
            if (rows[row].starts_part) {
                is_leading = true;
            } else if (std::ranges::binary_search(heads, row)) {
                // Under a header with no tokens, a name may well be alone in its row.
                const bool may_play = is_headed && !token;
                verdict = is_sure || stand_apart ? RowVerdict{RowUse::heads_group, "roster.remark.heads_group"}
                                                 : RowVerdict{may_play ? RowUse::plays : RowUse::heads_group,
                                                              "roster.remark.group_or_name", !may_play};
            } else if (verdict.use != RowUse::plays || verdict.unsure) {
                continue;
            } else if (signs[row] == TitleSign::words && !is_leading && heads.empty() && !group && plays(row + 1)) {
                verdict = {RowUse::heads_group, "roster.remark.group_or_name", true};
            } else if (signs[row] == TitleSign::words ||
                       (signs[row] == TitleSign::shape && is_leading && !proposal.header)) {
                verdict = {RowUse::left_out, is_sure ? "roster.remark.title" : "roster.remark.title_or_name", !is_sure};
            } else {
                is_leading = false;
                if (signs[row] == TitleSign::shape ? has_marks : signs[row] == TitleSign::gap && has_gaps) {
                    verdict = {RowUse::plays, "roster.remark.title_or_name", has_marks};
                }
            }
        }
    }
};

} // namespace

std::vector<RowVerdict> guess_rows(const SheetRows& rows, const ListProposal& proposal, ListUse use) {
    RowGuesser guesser{rows, proposal, use};
    if (!proposal.is_literal) {
        guesser.find_signs();
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        guesser.verdicts[row] = guesser.judge(row);
    }
    if (!proposal.is_literal) {
        guesser.find_totals();
        guesser.judge_titles();
    }
    return guesser.verdicts;
}

} // namespace breath
