#include "scenes/lists/list_choices.hpp"

#include "base/text.hpp"
#include "data/roster/guess/guess.hpp"

#include <algorithm>
#include <array>

namespace breath {

std::string role_name(const Strings& strings, ColumnRole role) {
    constexpr std::array keys{"list.role.none",  "list.role.name",  "list.role.surname",
                              "list.role.token", "list.role.group", "list.role.seat"};
    return strings(keys.at(static_cast<std::size_t>(role)));
}

std::string layout_name(const Strings& strings, ListLayout layout) {
    constexpr std::array keys{"list.layout.rows", "list.layout.columns", "list.layout.cells"};
    return strings(keys.at(static_cast<std::size_t>(layout)));
}

std::string sheet_names(const Strings& strings, const ListDraft& draft, const std::vector<std::size_t>& sheets) {
    std::vector<std::string> names;
    for (const std::size_t index : sheets) {
        const ListSheet& sheet = draft.sheets()[index];
        const std::string shown = composed(excerpt(sheet.name));
        names.push_back(sheet.hidden ? strings("list.hidden_sheet", {{"name", shown}}) : shown);
    }
    return joined(names, " + ");
}

std::vector<PickerRow> role_choices(const Strings& strings, ListDraft& draft, std::size_t column) {
    using enum ColumnRole;
    std::vector<PickerRow> choices;
    for (const ColumnRole role : {name, surname, token, group, seat, none}) {
        const bool is_for_circles = role == token || role == group || role == seat;
        if (!is_for_circles || draft.options().use == ListUse::campfire) {
            choices.push_back({role_name(strings, role), [&draft, column, role] { draft.set_role(column, role); },
                               draft.proposal().roles[column] == role});
        }
    }
    return choices;
}

std::vector<PickerRow> header_choices(const Strings& strings, ListDraft& draft) {
    std::vector<PickerRow> choices;
    const auto offer = [&](const std::string& label, std::optional<std::size_t> row) {
        choices.push_back({label, [&draft, row] { draft.set_header(row); }, draft.proposal().header == row});
    };
    offer(strings("list.no_header"), std::nullopt);
    for (std::size_t index = 0; index < std::min(draft.rows().size(), max_title_rows + 1); ++index) {
        if (const SheetRow& row = draft.rows()[index]; !row.starts_part) {
            offer(joined({std::to_string(row.line), composed(excerpt(row.text(" · "), 80))}, ": "), index);
        }
    }
    return choices;
}

std::vector<PickerRow> layout_choices(const Strings& strings, ListDraft& draft) {
    const auto choice = [&](ListLayout layout) {
        return PickerRow{layout_name(strings, layout), [&draft, layout] { draft.set_layout(layout); },
                         draft.layout() == layout};
    };
    return {choice(ListLayout::rows), choice(ListLayout::columns), choice(ListLayout::cells)};
}

std::vector<PickerRow> sheet_choices(const Strings& strings, ListDraft& draft,
                                     const std::vector<std::size_t>& proposed) {
    std::vector<PickerRow> choices;
    const auto offer = [&](const std::vector<std::size_t>& sheets) {
        choices.push_back({sheet_names(strings, draft, sheets), [&draft, sheets] { draft.choose_sheets(sheets); },
                           sheets == draft.chosen_sheets()});
    };
    if (proposed.size() > 1) {
        offer(proposed);
    }
    std::vector<std::size_t> visible;
    for (std::size_t index = 0; index < draft.sheets().size(); ++index) {
        offer({index});
        if (!draft.sheets()[index].hidden) {
            visible.push_back(index);
        }
    }
    if (visible.size() > 1 && visible != proposed) {
        offer(visible);
    }
    return choices;
}

std::vector<PickerRow> encoding_choices(const Strings& strings, const ListSource& source,
                                        const std::function<void(std::optional<Encoding>)>& read_in) {
    std::vector<PickerRow> choices{{strings("list.automatic"), [read_in] { read_in(std::nullopt); }, !source.encoding}};
    for (const std::string& known : encoding_names()) {
        const Encoding encoding = parse_encoding(known);
        const std::string sample = source.sample_in(encoding);
        choices.push_back({sample.empty() ? known : joined({known, sample}, ":  "),
                           [read_in, encoding] { read_in(encoding); }, source.encoding == encoding});
    }
    return choices;
}

} // namespace breath
