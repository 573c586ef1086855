#include "data/roster/seating.hpp"

#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "base/text_folding.hpp"
#include "data/exports/csv_writer.hpp"
#include "data/fields.hpp"
#include "data/roster/roster_fields.hpp"

namespace breath {
namespace {

/// The same for "Leão 1", "leao1" and "Leão-1.". In other scripts a mark may be a whole vowel, so there it counts.
std::string spelling_key(const std::string& name) {
    constexpr std::string_view separators = " .,;:!?*_-";
    const std::string plain = folded(name);
    const std::string letters = character_count(plain) == plain.size() ? plain : upper_case(name);
    const auto is_digit_at = [&](std::size_t at) { return at < letters.size() && is_digits(letters.substr(at, 1)); };
    std::string key;
    for (std::size_t at = 0; at < letters.size(); ++at) {
        // Cabin 1.1 is not cabin 11.
        if (separators.find(letters[at]) == std::string_view::npos || (is_digit_at(at - 1) && is_digit_at(at + 1))) {
            key += letters[at];
        }
    }
    return key;
}

/// "Onça" for "*Onça:*".
std::string group_title(const SheetRow& row) {
    constexpr std::string_view decoration = "*_#=: ";
    std::string text = row.text(" ");
    text = row.starts_part ? text : std::string(cut_list_mark(text).rest);
    text.erase(text.find_last_not_of(decoration) + 1);
    return text.erase(0, text.find_first_not_of(decoration));
}

class Seater {
public:
    Seater(const SheetRows& rows, const ListProposal& proposal, const RosterOptions& options)
        : rows_(rows), proposal_(proposal), options_(options), name_(proposal.column_of(ColumnRole::name)),
          token_(proposal.column_of(ColumnRole::token)), group_(proposal.column_of(ColumnRole::group)),
          seat_(proposal.column_of(ColumnRole::seat)), remarks_(rows.size()) {
        for (std::size_t column = 0; column < proposal.roles.size(); ++column) {
            if (proposal.roles[column] == ColumnRole::surname) {
                surnames_.push_back(column);
            }
        }
        for (std::size_t index = 1; group_ && index < rows.size(); ++index) {
            const std::string_view cell = rows[index].cell(*group_);
            names_groups_once_ = names_groups_once_ && (proposal.verdicts[index].use != RowUse::plays || cell.empty() ||
                                                        cell != rows[index - 1].cell(*group_));
        }
    }

    Seating seat_all() {
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            try {
                take(index);
            } catch (const InputError& error) {
                remark(index, Weight::fault, error.message());
            }
        }
        Seating seating{{.has_tokens = token_.has_value()}};
        for (const auto& [name, seats] : circles_) {
            Group& group = seating.roster.groups.emplace_back(Group{.name = name});
            for (const auto& seat : seats) {
                group.children.push_back(seat.second);
            }
        }
        for (std::optional<RowRemark>& found : remarks_) {
            if (found) {
                seating.remarks.push_back(std::move(*found));
            }
        }
        return seating;
    }

private:
    using Weight = RowRemark::Weight;

    struct SeatedCircle {
        std::string name;
        std::map<std::uint64_t, Child> seats;
    };

    void remark(std::size_t index, Weight weight, Message cause) {
        if (weight == Weight::doubt && proposal_.verdicts[index].decided) {
            weight = Weight::note;
        }
        if (!remarks_[index] || remarks_[index]->weight < weight) {
            remarks_[index] = {index, weight, std::move(cause)};
        }
    }

    void take(std::size_t index) {
        const SheetRow& row = rows_[index];
        const RowVerdict& verdict = proposal_.verdicts[index];
        if (verdict.cause != nullptr) {
            remark(index, verdict.unsure ? Weight::doubt : Weight::note, row.quoted_in(verdict.cause));
        }
        if (verdict.use == RowUse::heads_group && options_.use == ListUse::campfire) {
            const std::string title = group_title(row);
            block_ = title.empty() ? title : parse_name(title);
            places_.erase("");
        } else if (verdict.use == RowUse::plays) {
            add_child(index);
        } else if (group_ && !row.cell(*group_).empty() && (row.hidden || verdict.decided) &&
                   index >= proposal_.first_body_row()) {
            // The rows below may rely on it for their group.
            block_ = group_cell(row);
        }
    }

    std::string_view checked_cell(const SheetRow& row, std::size_t column) const {
        if (!proposal_.is_literal && is_error_value(row.cell(column))) {
            throw InputError({"error.roster.error_value", {{"value", excerpt(row.cell(column))}}});
        }
        return row.cell(column);
    }

    std::string name_of(const SheetRow& row) const {
        const std::string_view cell = name_ ? checked_cell(row, *name_) : "";
        std::string name = single_spaced(proposal_.is_literal ? cell : cut_list_mark(cell).rest);
        for (const std::size_t column : surnames_) {
            const std::string surname = " " + single_spaced(checked_cell(row, column));
            // A whole name may hold the surname already.
            name += has_letter(surname) && !cell.ends_with(surname) ? surname : "";
        }
        if (name.empty()) {
            throw InputError(row.quoted_in("roster.remark.no_name"));
        }
        return parse_name(unguarded(name));
    }

    int token_of(const SheetRow& row, const std::string& name) const {
        const std::string_view cell = row.cell(token_.value());
        if (cell.empty()) {
            throw InputError(
                {"error.roster.no_token", {{"value", excerpt(name)}, {"min", min_token}, {"max", max_token}}});
        }
        // The host may have chosen a column of marks such as "7 -".
        const std::string_view digits = cell.substr(0, cell.find_last_not_of(".)- ") + 1);
        return parse_token(in_plain_digits(is_digits(digits) ? digits : cell));
    }

    std::string group_cell(const SheetRow& row) const {
        const std::string_view cell = checked_cell(row, group_.value());
        return parse_name(unguarded(single_spaced(proposal_.is_literal ? std::string(cell) : in_plain_digits(cell))));
    }

    SeatedCircle& circle_of(std::size_t index, const std::string& child) {
        const SheetRow& row = rows_[index];
        if (group_ && !row.cell(*group_).empty()) {
            block_ = group_cell(row);
        } else if (group_ && proposal_.is_literal) {
            block_.clear();
        } else if (group_ && block_.empty()) {
            throw InputError({"error.roster.no_group", {{"value", excerpt(child)}}});
        } else if (group_ && (!names_groups_once_ || !std::exchange(told_of_filling_, true))) {
            remark(index, names_groups_once_ ? Weight::note : Weight::doubt,
                   {names_groups_once_ ? "roster.remark.groups_filled" : "roster.remark.group_above",
                    {{"value", excerpt(child)}, {"group", block_}}});
        }
        const auto [place, is_new] =
            places_.try_emplace(proposal_.is_literal ? block_ : spelling_key(block_), circles_.size());
        // Two circles of an export may share a name, but no circle has a seat twice.
        if (is_new || (seat_ && circles_[place->second].seats.contains(seat_of(row)))) {
            place->second = circles_.size();
            circles_.push_back({block_});
        }
        SeatedCircle& circle = circles_[place->second];
        if (circle.name != block_ && upper_case(circle.name) != upper_case(block_)) {
            remark(index, Weight::doubt, {"roster.remark.similar_groups", {{"value", block_}, {"other", circle.name}}});
        }
        return circle;
    }

    std::uint64_t seat_of(const SheetRow& row) const {
        return parse_number(in_plain_digits(row.cell(seat_.value())), "roster.seat_field", 1, max_list_people);
    }

    void add_child(std::size_t index) {
        const SheetRow& row = rows_[index];
        Child child{name_of(row), 0};
        if (options_.strict) {
            check_judge_name(child.name);
        }
        child.token = token_ ? token_of(row, child.name) : 0;
        SeatedCircle& circle = circle_of(index, child.name);
        if (std::ssize(circle.seats) == options_.max_circle_size()) {
            const bool is_campfire = options_.use == ListUse::campfire;
            remark(index, Weight::fault,
                   {is_campfire ? "error.roster.too_many_children" : "error.roster.too_many_people",
                    {{"max", options_.max_circle_size()}}});
            return;
        }
        // Exported results name a finalist twice.
        const auto [first, is_new] = first_rows_.try_emplace(folded(child.name), index);
        if (!is_new && !proposal_.is_literal) {
            const bool is_in_same_sheet = rows_[first->second].sheet == row.sheet;
            const auto also_in = [&](const SheetRow& other) {
                return Message{is_in_same_sheet ? "roster.remark.repeated" : "roster.remark.repeated_in",
                               {{"value", excerpt(child.name)}, {"line", other.line}, {"sheet", excerpt(other.sheet)}}};
            };
            remark(first->second, Weight::hint, also_in(row));
            remark(index, Weight::note, also_in(rows_[first->second]));
        }
        circle.seats.emplace(seat_ ? seat_of(row) : index, std::move(child));
    }

    const SheetRows& rows_;
    const ListProposal& proposal_;
    const RosterOptions& options_;
    std::optional<std::size_t> name_;
    std::optional<std::size_t> token_;
    std::optional<std::size_t> group_;
    std::optional<std::size_t> seat_;
    std::vector<std::size_t> surnames_;
    /// Each group is written only on the first row of its block, so an empty cell surely means the group above.
    bool names_groups_once_ = true;
    bool told_of_filling_ = false;
    /// The group of a row that names none.
    std::string block_;
    std::vector<SeatedCircle> circles_;
    std::map<std::string, std::size_t> places_;
    std::map<std::string, std::size_t> first_rows_;
    std::vector<std::optional<RowRemark>> remarks_;
};

} // namespace

Seating seat_rows(const SheetRows& rows, const ListProposal& proposal, const RosterOptions& options) {
    return Seater(rows, proposal, options).seat_all();
}

} // namespace breath
