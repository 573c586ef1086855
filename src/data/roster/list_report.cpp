#include "data/roster/list_report.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "base/text_folding.hpp"
#include "data/roster/guess/guess.hpp"

namespace breath {
namespace {

Message with_fix(Message cause, Message fix) {
    return {"roster.with_fix", {{"cause", std::move(cause)}, {"fix", std::move(fix)}}};
}

const char* fix_for(const ListProposal& proposal, std::size_t row) {
    if (row == proposal.header) {
        return "roster.fix.header";
    }
    return proposal.verdicts[row].use == RowUse::heads_group ? "roster.fix.group" : "roster.fix.row";
}

void refuse_doubts(const ListDraft& draft) {
    const ListProposal& proposal = draft.proposal();
    if (draft.layout_doubt()) {
        throw InputError(with_fix(*draft.layout_doubt(), {"roster.fix.layout"}));
    }
    if (!proposal.column_of(ColumnRole::name)) {
        throw InputError(with_fix({"roster.remark.no_name_column"}, {"roster.fix.columns"}));
    }
    if (!proposal.doubts.empty() && !proposal.header_unsure) {
        throw InputError(with_fix(proposal.describe(proposal.doubts.front(), draft.rows()), {"roster.fix.columns"}));
    }
    for (const RowRemark& remark : draft.seating().remarks) {
        const SheetRow& row = draft.rows()[remark.row];
        if (remark.weight == RowRemark::Weight::fault) {
            const RowVerdict& verdict = proposal.verdicts[remark.row];
            const Message fix = with_fix(remark.cause, {"roster.fix.title", {{"line", row.line}}});
            throw InputError(row.about(verdict.may_head ? with_fix(row.quoted_in(verdict.cause), fix) : remark.cause));
        }
        if (remark.weight == RowRemark::Weight::doubt) {
            throw InputError(row.about(with_fix(remark.cause, {fix_for(proposal, remark.row), {{"line", row.line}}})));
        }
    }
    const auto first = std::ranges::find(proposal.verdicts, RowUse::plays, &RowVerdict::use);
    if (first == proposal.verdicts.end()) {
        throw InputError(draft.rows()[proposal.header.value_or(0)].about({"error.roster.nobody"}));
    }
    if (!draft.seating().roster.has_tokens && !draft.options().names_alone &&
        draft.options().use == ListUse::campfire) {
        throw InputError(draft.rows()[first - proposal.verdicts.begin()].about({"error.roster.names_alone"}));
    }
}

/// The flag that would use a column which has no role, if any would.
const char* flag_for(const ListColumn& column, std::string_view heading, ListUse use) {
    const bool is_campfire = use == ListUse::campfire;
    if (is_campfire &&
        (Phrase(heading).has(Word::school, Word::group, Word::cabin) || (column.holds_text() && column.repeats()))) {
        return "--group-column";
    }
    if (is_campfire && column.suits(ColumnRole::token)) {
        return "--token-column";
    }
    return column.holds_text() ? "--name-column" : nullptr;
}

std::vector<Message> column_notes(const ListDraft& draft) {
    const ListProposal& proposal = draft.proposal();
    const std::vector<ListColumn> columns = columns_from(draft.rows(), proposal.first_body_row());
    std::vector<Message> notes;
    for (std::size_t column = 0; column < columns.size() && !proposal.is_literal; ++column) {
        const auto is_lost = [&](const SheetRow& row) { return row.has_several() && !row.cell(column).empty(); };
        if (proposal.roles[column] == ColumnRole::none && std::ranges::any_of(draft.rows(), is_lost)) {
            const std::string name = draft.column_name(column);
            const Message note{"roster.note.column", {{"value", name}}};
            // A heading that a shell would take apart goes by its letter.
            const bool is_word = std::ranges::all_of(decode_utf8(name), is_letter);
            const char* flag = flag_for(columns[column], name, draft.options().use);
            const Message fix{
                "roster.fix.column",
                {{"flag", flag == nullptr ? "" : flag}, {"column", is_word ? name : column_letter(column)}}};
            notes.push_back(flag == nullptr ? note : with_fix(note, fix));
        }
    }
    return notes;
}

std::vector<Message> notes_on(const ListDraft& draft) {
    std::vector<Message> notes = column_notes(draft);
    for (std::size_t index = 0; index < draft.sheets().size(); ++index) {
        const ListSheet& sheet = draft.sheets()[index];
        const bool is_chosen = std::ranges::count(draft.chosen_sheets(), index) > 0;
        if (!is_chosen || draft.chosen_sheets().size() > 1) {
            notes.push_back({is_chosen ? "roster.note.sheet_read" : "roster.note.sheet",
                             {{"value", excerpt(sheet.name)}, {"number", index + 1}}});
        }
    }
    if (draft.layout() != ListLayout::rows && !draft.options().flags.contains("--layout")) {
        notes.push_back({draft.layout() == ListLayout::cells ? "roster.note.cells" : "roster.note.columns"});
    }
    const ListProposal& proposal = draft.proposal();
    const SheetRow& top = draft.rows().front();
    // Nothing tells an unknown heading from the first of a column of names.
    if (proposal.roles.size() == 1 && !proposal.header && !proposal.header_decided &&
        proposal.verdicts[0].use == RowUse::plays && proposal.verdicts[0].cause == nullptr &&
        draft.layout() == ListLayout::rows) {
        notes.push_back(top.about(
            with_fix(top.quoted_in("roster.note.first_plays"), {"roster.fix.first_plays", {{"line", top.line}}})));
    }
    for (const RowRemark& remark : draft.seating().remarks) {
        if (remark.weight == RowRemark::Weight::note) {
            const RowUse use = proposal.verdicts[remark.row].use;
            const char* outcome = use == RowUse::plays ? "roster.outcome.plays" : "roster.outcome.left_out";
            notes.push_back(draft.rows()[remark.row].about(
                use == RowUse::heads_group ? remark.cause : with_fix(remark.cause, {outcome})));
        }
    }
    return notes;
}

} // namespace

Roster accept_if_sure(const ListDraft& draft) {
    if (draft.rows().empty()) {
        return {};
    }
    refuse_doubts(draft);
    if (draft.options().note) {
        for (const Message& note : notes_on(draft)) {
            draft.options().note(note);
        }
    }
    return draft.seating().roster;
}

} // namespace breath
