#include "data/roster/table_groups.hpp"

#include <map>

#include "base/text.hpp"
#include "base/text_folding.hpp"
#include "data/fields.hpp"
#include "data/roster/roster_fields.hpp"

namespace breath {
namespace {

Child child_of(const SheetRow& row, const Columns& columns, bool strict) {
    if (row.cell(columns.name).empty()) {
        throw InputError({"error.roster.no_name", {{"value", row.quote()}}});
    }
    Child child{parse_name(single_spaced(row.cell(columns.name))), 0};
    if (strict) {
        check_judge_name(child.name);
    }
    if (columns.token) {
        const std::string_view token = row.cell(*columns.token);
        if (token.empty()) {
            throw InputError(
                {"error.roster.no_token", {{"value", excerpt(child.name)}, {"min", min_token}, {"max", max_token}}});
        }
        child.token = parse_token(in_plain_digits(token));
    }
    return child;
}

std::string group_name_of(const SheetRow& row, const Columns& columns) {
    if (!columns.group) {
        return {};
    }
    if (row.cell(*columns.group).empty()) {
        throw InputError({"error.roster.no_group", {{"value", excerpt(row.cell(columns.name))}}});
    }
    return parse_name(single_spaced(in_plain_digits(row.cell(*columns.group))));
}

/// Groups by name, in any letter case.
class GroupIndex {
public:
    explicit GroupIndex(std::vector<Group>& groups) : groups_(groups) {}

    Group& named(const std::string& name) {
        const auto [place, is_new] = places_.try_emplace(comparison_key(name), groups_.size());
        Group& group = is_new ? groups_.emplace_back(Group{.name = name}) : groups_[place->second];
        if (upper_case(group.name) != upper_case(name)) {
            throw InputError({"error.roster.similar_groups", {{"value", name}, {"other", group.name}}});
        }
        return group;
    }

private:
    /// The same for "Leão 1" and "leao1". In other scripts a mark may be a whole vowel, so there it counts.
    static std::string comparison_key(const std::string& name) {
        std::string plain = folded(name);
        std::erase(plain, ' ');
        return character_count(plain) == plain.size() ? plain : upper_case(name);
    }

    std::vector<Group>& groups_;
    std::map<std::string, std::size_t> places_;
};

} // namespace

Roster groups_of(const RosterTable& table, const RosterOptions& options) {
    Roster roster{.has_tokens = table.columns.token.has_value()};
    GroupIndex groups(roster.groups);
    for (const SheetRow& row : table.rows) {
        try {
            Child child = child_of(row, table.columns, options.strict);
            Group& group = groups.named(group_name_of(row, table.columns));
            if (std::ssize(group.children) == options.max_circle_size()) {
                throw InputError({"error.roster.too_many_children", {{"max", options.max_circle_size()}}});
            }
            group.children.push_back(std::move(child));
        } catch (const InputError& error) {
            row.refuse(error.message());
        }
    }
    if (!roster.has_tokens && !options.names_alone && !table.rows.empty()) {
        table.rows.front().refuse({"error.roster.names_alone"});
    }
    return roster;
}

} // namespace breath
