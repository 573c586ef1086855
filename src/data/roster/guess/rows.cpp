#include <array>
#include <map>

#include "base/text.hpp"
#include "data/roster/guess/guess.hpp"

namespace breath {
namespace {

constexpr std::string_view bullets = "-*•·◦▪–—→☐[ ]a)";

bool is_one_word(std::string_view text) {
    return text.find(' ') == std::string_view::npos;
}

/// "ONÇA", "5º ano" and "Até sábado!", but not initials or a full name in capitals.
bool is_styled(std::string_view text) {
    return text.find_first_of("0123456789!?") < text.size() ||
           (text.size() > 3 && is_one_word(text) && is_in_capitals(text));
}

/// The count of some rows, and the sum of each of their columns but the numbers that count them.
struct RowTally {
    int rows = 0;
    std::map<std::size_t, std::int64_t> sums; ///< In cents.

    void add(const SheetRow& row, std::size_t first_column) {
        ++rows;
        for (std::size_t column = first_column; column < row.cells.size(); ++column) {
            sums[column] += cents_in(row.cells[column]).value_or(0);
        }
    }
    /// Columns of zeros and ones have sums by chance.
    int rows_summed_by(const SheetRow& row) const {
        const auto is_held = [&](auto sum) { return sum.second > 200 && cents_in(row.cell(sum.first)) == sum.second; };
        return std::ranges::any_of(sums, is_held) ? rows : 0;
    }
    bool is_counted_by(const SheetRow& row) const { return std::ranges::count(row.cells, rows, amount_in) > 0; }
};

/// Goes down the list, and answers for one `row` at a time.
struct RowGuesser {
    const SheetRows& rows;
    const ListProposal& proposal;
    bool is_campfire;
    std::size_t name = proposal.column_of(ColumnRole::name).value_or(0);
    std::optional<std::size_t> token = proposal.column_of(ColumnRole::token);
    std::optional<std::size_t> group = proposal.column_of(ColumnRole::group);
    std::size_t first = proposal.first_body_row();
    bool is_table = is_wide(rows, first);
    bool has_marks = is_table && name > 0 && token != 0U && !proposal.header;
    SheetRows::const_iterator item_one = std::ranges::find(rows, 1, [](auto& one) { return amount_in(one.cell(0)); });
    // Only what few rows have marks a title: a list may be all of teams, or all in capitals.
    ListColumn names = columns_from(rows, first)[name];
    bool are_teams = names.mostly(names_group);
    bool are_styled = names.mostly(is_styled) || names.mostly(is_in_capitals);
    RowTally all{};   ///< The people so far.
    RowTally block{}; ///< Those since the last row that is none.
    std::size_t at = 0;
    const SheetRow* row = nullptr;
    std::string_view text{};

    int rows_summed() const { return std::max(all.rows_summed_by(*row), block.rows_summed_by(*row)); }
    bool is_count() const { return block.rows > 1 && (all.is_counted_by(*row) || block.is_counted_by(*row)); }
    bool is_last() const { return !proposal.plays(at + 1) || is_title(rows[at + 1].label(name)); }
    bool says_sum() const { return row->has_several() && Phrase(text).is(Word::sum); }
    bool is_first() const { return !proposal.header && all.rows == 0; }

    /// A row like those below the header may have been sorted above it. A title of one cell has several words.
    bool is_misplaced() const {
        const bool is_alike = first < rows.size() && have_same_kinds(*row, rows[first]) &&
                              (row->has_several() || is_one_word(text) || first > 4) && text != row->sheet;
        return (is_alike || (token && is_token(row->cell(*token)))) && !is_title(text) && !is_known(text);
    }
    /// "Soma" is also a name, so it is a total only where its number fits.
    bool is_total() const {
        const Phrase words(cut_line(text).name);
        const bool may_be_label = !has_letter(text) || words.is(Word::child, Word::people, Word::name);
        return words.starts_with(Word::total) || words.is(Word::total, Word::average) ||
               ((may_be_label || words.is(Word::sum)) && rows_summed() > 0) || (may_be_label && is_count());
    }
    /// By its words, also in two cells such as "Cabana | 2" and "🎉 | Sorteio". Further down, "Filho" is a nickname.
    bool is_title_by_words() const {
        const bool is_pair = heading_of(text).role == ColumnRole::group || (has_marks && !amount_in(row->cell(0)));
        const bool is_nickname = row->is_lone() && is_known(text) && !Phrase(text).has(Word::plural, Word::name);
        return row->filled_cells() <= (is_pair ? 2U : 1U) && is_title(text) && !(is_nickname && all.rows > 0) &&
               !(are_teams && names_group(text));
    }
    /// Unnumbered above a number 1, or unmarked above a plain bullet. A tick is something that only some people have.
    bool heads_list() const {
        const std::string_view next = at + 1 < rows.size() ? rows[at + 1].cell(0) : "";
        const bool is_above_item = amount_in(next) == 1 || (!next.empty() && bullets.find(next) < bullets.size());
        const bool is_above_list = item_one != rows.end() && row < &*item_one;
        return has_marks && !amount_in(row->cell(0)) && (is_above_list || (row->is_lone() && is_above_item));
    }
    /// Alone outside the column of names or above a header, or the name of its own sheet.
    bool is_title_by_place() const {
        const bool heads_table = is_table && proposal.is_header(rows, at + 1);
        return row->is_lone() && is_text(text) && (row->cell(name).empty() || heads_table || text == row->sheet);
    }
    /// A year, or the number of a row that nobody has taken.
    bool is_blank() const {
        return !has_letter(text) && !is_token(text) && !(token > name && is_number(row->cell(*token)));
    }
    bool is_nameless() const { return row->is_lone() ? !has_letter(text) : row->cell(name).empty(); }
    /// "Ana 7" under "nome;ficha", "Ana;7" among commas, "Tia: Ana", or an address among names.
    bool has_odd_name() const {
        const bool is_unsplit = is_campfire && !token && text.find_first_of("123456789") < text.size() &&
                                Phrase(rows[proposal.header.value_or(0)].text(" ")).is(Word::token);
        const bool is_joined = text.find_first_of(";\t") < text.find("; ") || text.find(": ") < text.size();
        return row->is_lone() && (is_unsplit || is_joined || (is_contact(text) && names.holds_text()));
    }
    /// "Ana 2 7" may be the second Ana, but not when half the lines are so.
    bool has_two_numbers() const {
        const auto is_plain = [](std::string_view cell) { return !is_number(split_last_word(cell).word); };
        return token && !proposal.header && row->width == any_width && !is_plain(text) && !names.mostly(is_plain);
    }
    /// Two tokens add up to a third too often for that to be a doubt, and a total has no group.
    bool may_be_total() const {
        return (rows_summed() > 2 || (says_sum() && !token)) && is_last() && (!group || row->cell(*group).empty());
    }
    bool adds_up() const { return (rows_summed() > 1 || (token && is_count()) || says_sum()) && is_last(); }
    /// "Franz List" and "Cervantes" are people, but "Shopping list" and "Ajudantes" are not.
    bool reads_like_title() const {
        const bool is_plural = is_one_word(text) && text.size() > 8 && text.ends_with('s');
        return (is_first() && row->is_lone() && (is_plural || Phrase(text).has(Word::title))) ||
               (!proposal.header && !are_teams && is_title(text));
    }
    /// Unlike the other rows. In a table that is enough, but in a list it must stand first or after a gap.
    bool looks_like_title() const {
        const bool is_odd = is_styled(text) && !are_styled;
        const bool is_placed = is_first() || has_marks || starts_run();
        const bool is_short = is_one_word(text) && !names.mostly(is_one_word);
        return row->is_lone() && (is_table ? is_odd || is_short || is_placed : is_odd && is_placed);
    }
    /// A group's name would stand in these two places, but people do so too often for more than a mark.
    bool starts_table() const { return at == first && is_table && row->is_lone(); }
    bool starts_run() const { return row->is_lone() && follows_gap(rows, at) && !follows_gap(rows, at - 1); }
};

constexpr RowVerdict title_row{RowUse::left_out, "roster.remark.title", false, true};
constexpr RowVerdict doubtful_title{RowUse::plays, "roster.remark.title_or_name", true, true};

/// The first that applies is the row's.
constexpr auto row_rules = std::to_array<std::pair<bool (RowGuesser::*)() const, RowVerdict>>(
    {{&RowGuesser::is_total, {RowUse::left_out, "roster.remark.total"}},
     {&RowGuesser::is_title_by_words, title_row},
     {&RowGuesser::heads_list, title_row},
     {&RowGuesser::is_title_by_place, title_row},
     {&RowGuesser::is_blank, {RowUse::left_out, "roster.remark.no_name"}},
     {&RowGuesser::is_nameless, {RowUse::left_out, "roster.remark.no_name", true}},
     {&RowGuesser::has_odd_name, {RowUse::plays, "roster.remark.odd_name", true}},
     {&RowGuesser::has_two_numbers, {RowUse::plays, "roster.remark.two_numbers", true}},
     {&RowGuesser::may_be_total, {RowUse::left_out, "roster.remark.total_or_name", true}},
     {&RowGuesser::adds_up, {RowUse::plays, "roster.remark.total_or_name"}},
     {&RowGuesser::reads_like_title, doubtful_title},
     {&RowGuesser::looks_like_title, doubtful_title},
     {&RowGuesser::starts_table, {RowUse::plays, "roster.remark.title_or_name", false, true}},
     {&RowGuesser::starts_run, {RowUse::plays, "roster.remark.group_or_name"}}});

} // namespace

void guess_rows(const SheetRows& rows, ListProposal& proposal, ListUse use) {
    RowGuesser guesser{rows, proposal, use == ListUse::campfire};
    const auto applies = [&](const auto& rule) { return (guesser.*rule.first)(); };
    for (; guesser.at < rows.size(); ++guesser.at) {
        RowVerdict& verdict = proposal.verdicts[guesser.at];
        guesser.row = &rows[guesser.at];
        guesser.text = guesser.row->label(guesser.name);
        if (verdict.may_head && guesser.is_misplaced()) {
            verdict = {RowUse::plays, "roster.remark.above_header", true};
        } else if (proposal.is_header(rows, guesser.at) && guesser.block.rows > 0) {
            // With no title and no group to tell, it may start another circle.
            verdict.unsure = guesser.is_campfire && !guesser.group;
        } else if (verdict.use == RowUse::plays && !verdict.unsure) {
            const auto rule = std::ranges::find_if(row_rules, applies);
            verdict = rule == row_rules.end() ? verdict : rule->second;
        }
        if (verdict.use == RowUse::plays && !(verdict.may_head && verdict.unsure)) {
            guesser.all.add(*guesser.row, std::min(guesser.name, guesser.token.value_or(guesser.name)));
            guesser.block.add(*guesser.row, std::min(guesser.name, guesser.token.value_or(guesser.name)));
        } else {
            guesser.block = {};
        }
    }
}

} // namespace breath
