#include "data/roster/list_flags.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "base/text.hpp"
#include "base/text_folding.hpp"
#include "data/fields.hpp"
#include "data/roster/guess/guess.hpp"
#include "data/roster/roster_fields.hpp"

namespace breath {
namespace {

constexpr std::string_view turned_off = "none";
constexpr std::uint64_t max_line_number = 10'000'000;

std::string heading_key(std::string_view text) {
    return is_valid_utf8(text) ? folded(single_spaced(trimmed(text))) : "?";
}

std::vector<std::string> comma_separated(std::string_view text) {
    std::vector<std::string> parts(1);
    for (const char byte : text) {
        if (byte == ',') {
            parts.emplace_back();
        } else {
            parts.back() += byte;
        }
    }
    return parts;
}

std::optional<std::size_t> column_headed(const SheetRow& row, std::string_view text) {
    const auto found = std::ranges::find(row.cells, heading_key(text), heading_key);
    return found == row.cells.end() || found->empty() ? std::nullopt
                                                      : std::optional<std::size_t>(found - row.cells.begin());
}

/// By its heading, or else its number or letter.
std::optional<std::size_t> find_column(const ListDraft& draft, std::string_view text) {
    const ListProposal& proposal = draft.proposal();
    std::optional<std::size_t> found =
        proposal.header ? column_headed(draft.rows()[*proposal.header], text) : std::nullopt;
    for (std::size_t column = 0; !found && column < proposal.roles.size(); ++column) {
        if (heading_key(text) == std::to_string(column + 1) || heading_key(text) == folded(column_letter(column))) {
            found = column;
        }
    }
    return found;
}

/// A flag that names a heading also says which row is the header.
void take_header_naming(ListDraft& draft, std::string_view text) {
    const ListProposal& proposal = draft.proposal();
    const bool is_heading = text.size() > 2 && text != turned_off;
    for (std::size_t row = 0; is_heading && row < std::min(draft.rows().size(), max_title_rows + 1); ++row) {
        const bool may_move = !proposal.header || proposal.header_unsure || !find_column(draft, text);
        if (may_move && !proposal.header_decided && !draft.rows()[row].starts_part &&
            column_headed(draft.rows()[row], text)) {
            draft.set_header(row);
        }
    }
}

void give_role(ListDraft& draft, ColumnRole role, const std::string& text) {
    draft.clear_role(role);
    if (role == ColumnRole::name) {
        draft.clear_role(ColumnRole::surname);
    } else if (text == turned_off || draft.options().use != ListUse::campfire) {
        return;
    }
    const bool is_one = role != ColumnRole::name || find_column(draft, text);
    for (const std::string& part : is_one ? std::vector{text} : comma_separated(text)) {
        const std::optional<std::size_t> column = find_column(draft, part);
        if (!column) {
            std::vector<std::string> names(draft.proposal().roles.size());
            for (std::size_t index = 0; index < names.size(); ++index) {
                names[index] = draft.column_name(index);
            }
            throw InputError(no_such_choice(part, names));
        }
        draft.set_role(*column, draft.proposal().column_of(role) ? ColumnRole::surname : role);
    }
}

void choose_sheets(ListDraft& draft, const std::vector<std::string>& wanted) {
    std::vector<std::string> names;
    for (const ListSheet& sheet : draft.sheets()) {
        names.push_back(excerpt(sheet.name));
    }
    std::vector<std::size_t> chosen;
    for (const std::string& text : wanted) {
        const auto named = std::ranges::find(draft.sheets(), heading_key(text),
                                             [](const ListSheet& sheet) { return heading_key(sheet.name); });
        const auto index =
            named != draft.sheets().end() ? named - draft.sheets().begin() : whole_number(text).value_or(0) - 1;
        if (index < 0 || index >= std::ssize(names)) {
            throw InputError(names.size() == 1 && names[0].empty() ? Message{"roster.no_sheets"}
                                                                   : no_such_choice(text, names));
        }
        if (std::ranges::count(chosen, static_cast<std::size_t>(index)) == 0) {
            chosen.push_back(index);
        }
    }
    draft.choose_sheets(chosen);
}

/// Where sheets or columns were put one under another, a line is several rows. It means the doubtful ones, if any is.
std::vector<std::size_t> rows_of_line(const ListDraft& draft, std::string_view text) {
    const std::uint64_t line = parse_number(text, "roster.line_field", 1, max_line_number);
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < draft.rows().size(); ++row) {
        if (std::cmp_equal(draft.rows()[row].line, line)) {
            rows.push_back(row);
        }
    }
    if (rows.empty()) {
        throw InputError({"roster.no_line", {{"line", line}}});
    }
    const auto is_sure = [&](std::size_t row) {
        const auto remark = std::ranges::find(draft.seating().remarks, row, &RowRemark::row);
        return remark == draft.seating().remarks.end() || remark->weight < RowRemark::Weight::doubt;
    };
    if (!std::ranges::all_of(rows, is_sure)) {
        std::erase_if(rows, is_sure);
    }
    return rows;
}

struct RoleFlag {
    const char* name;
    ColumnRole role;
    const char* help;
};

constexpr std::array role_flags{RoleFlag{"--name-column", ColumnRole::name, "usage.list.name_column"},
                                RoleFlag{"--token-column", ColumnRole::token, "usage.list.token_column"},
                                RoleFlag{"--group-column", ColumnRole::group, "usage.list.group_column"}};

struct RowFlag {
    const char* name;
    RowUse use;
    const char* help;
};

constexpr std::array row_flags{RowFlag{"--keep-lines", RowUse::plays, "usage.list.keep_lines"},
                               RowFlag{"--skip-lines", RowUse::left_out, "usage.list.skip_lines"},
                               RowFlag{"--group-lines", RowUse::heads_group, "usage.list.group_lines"}};

} // namespace

void add_list_flags(CommandLine& line) {
    for (const RoleFlag& flag : role_flags) {
        line.add_option(flag.name, "usage.value.column", flag.help);
    }
    line.add_option("--header-line", "usage.value.number", "usage.list.header_line");
    for (const RowFlag& flag : row_flags) {
        line.add_option(flag.name, "usage.value.numbers", flag.help);
    }
    line.add_option("--layout", "usage.value.name", "usage.list.layout");
    line.add_repeatable_option("--sheet", "usage.value.name", "usage.list.sheet");
    line.add_option("--encoding", "usage.value.name", "usage.encoding");
}

ListFlags read_list_flags(const ParsedArguments& arguments) {
    ListFlags flags = arguments.options;
    std::erase_if(flags, [](const auto& flag) {
        const std::string& name = flag.first;
        const auto is_named = [&](const auto& known) { return name == known.name; };
        return std::ranges::none_of(role_flags, is_named) && std::ranges::none_of(row_flags, is_named) &&
               name != "--header-line" && name != "--layout" && name != "--sheet";
    });
    return flags;
}

void apply_list_flags(ListDraft& draft) {
    if (draft.rows().empty()) {
        return;
    }
    const ParsedArguments given{.options = draft.options().flags};
    const auto apply = [&](const char* flag, auto change) {
        given.parsed(flag, [&](const std::string& text) {
            change(text);
            return true;
        });
    };
    apply("--sheet", [&](const std::string&) { choose_sheets(draft, given.values("--sheet")); });
    if (given.has("--name-column") && draft.layout() != ListLayout::rows) {
        draft.set_layout(ListLayout::rows);
    }
    apply("--layout", [&](const std::string& text) {
        draft.set_layout(static_cast<ListLayout>(parse_choice(text, {"rows", "columns", "cells"})));
    });
    apply("--header-line", [&](const std::string& text) {
        draft.set_header(text == turned_off ? std::nullopt : std::optional(rows_of_line(draft, text).front()));
    });
    for (const RoleFlag& flag : role_flags) {
        apply(flag.name, [&](const std::string& text) {
            take_header_naming(draft, text);
            take_header_naming(draft, comma_separated(text).front());
        });
    }
    for (const RoleFlag& flag : role_flags) {
        apply(flag.name, [&](const std::string& text) { give_role(draft, flag.role, text); });
    }
    for (const RowFlag& flag : row_flags) {
        apply(flag.name, [&](const std::string& text) {
            for (const std::string& line : comma_separated(text)) {
                for (const std::size_t row : rows_of_line(draft, line)) {
                    draft.set_use(row, flag.use);
                }
            }
        });
    }
}

} // namespace breath
