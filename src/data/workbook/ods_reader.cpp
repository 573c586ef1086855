#include "data/workbook/ods_reader.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "data/workbook/workbook_builder.hpp"
#include "data/workbook/xml_archive.hpp"

namespace breath {
namespace {

struct RowSpan {
    std::size_t column;
    std::int64_t first_row;
    std::int64_t last_row;
};

struct RepeatedCell {
    std::size_t column;
    std::size_t repeats;
    std::string text;
};

int count_in(pugi::xml_node element, std::string_view attribute) {
    return std::max(attribute_of(element, attribute).as_int(1), 1);
}

/// Of the cell's own paragraphs: a comment on it has paragraphs too.
std::string shown_text(pugi::xml_node cell) {
    std::string text;
    for (const pugi::xml_node paragraph : children_of(cell, "p")) {
        for (const pugi::xml_node node : descendants_of(paragraph)) {
            const std::string_view name = local_name(node);
            text += name == "s" || name == "tab" ? " " : name == "line-break" ? "\n" : node.value();
        }
        text += '\n';
    }
    return text;
}

std::string ods_text(pugi::xml_node cell) {
    const std::string_view type = attribute_of(cell, "value-type").value();
    std::string text = type == "float" ? attribute_of(cell, "value").value() : shown_text(cell);
    return text.empty() && type.empty() && !attribute_of(cell, "formula").empty() ? "#N/A" : text;
}

/// Returns the number of the row after it.
std::int64_t read_ods_row(pugi::xml_node row, std::int64_t number, WorkbookBuilder& builder,
                          std::vector<RowSpan>& spans) {
    std::vector<RepeatedCell> filled;
    std::size_t column = 0;
    for (const pugi::xml_node cell : row) {
        // A covered cell lies under a merged one. It may hold old text, which nobody sees.
        const bool is_covered = local_name(cell) == "covered-table-cell";
        if (!is_covered && local_name(cell) != "table-cell") {
            continue;
        }
        const auto repeats = static_cast<std::size_t>(count_in(cell, "number-columns-repeated"));
        std::string text = is_covered ? "" : ods_text(cell);
        if (!trimmed_cell(text).empty()) {
            filled.push_back({column, repeats, std::move(text)});
            if (const int height = count_in(cell, "number-rows-spanned"); height > 1) {
                spans.push_back({column, number, number + height - 1});
            }
        }
        column += repeats;
    }
    const std::string_view visibility = attribute_of(row, "visibility").as_string("visible");
    const std::int64_t end = number + count_in(row, "number-rows-repeated");
    for (; number < end && !filled.empty(); ++number) {
        for (const RepeatedCell& cell : filled) {
            for (std::size_t repeat = 0; repeat < cell.repeats; ++repeat) {
                builder.put(number, visibility != "visible", cell.column + repeat, cell.text);
            }
        }
    }
    return end;
}

void read_ods_table(pugi::xml_node table, WorkbookBuilder& builder) {
    std::vector<RowSpan> spans;
    std::int64_t number = 1;
    // Rows may be inside groups, to any depth. This holds the next node to visit at each.
    std::vector<pugi::xml_node> next{table.first_child()};
    while (!next.empty()) {
        const pugi::xml_node node = std::exchange(next.back(), next.back().next_sibling());
        if (node.empty()) {
            next.pop_back();
        } else if (local_name(node) == "table-row") {
            number = read_ods_row(node, number, builder, spans);
        } else {
            next.push_back(node.first_child());
        }
    }
    for (const RowSpan& span : spans) {
        builder.merge_down(span.column, span.first_row, span.last_row);
    }
}

std::set<std::string_view> styles_that_hide(pugi::xml_node root) {
    std::set<std::string_view> names;
    for (const pugi::xml_node style : child_of(root, "automatic-styles")) {
        if (!attribute_of(child_of(style, "table-properties"), "display").as_bool(true)) {
            names.insert(attribute_of(style, "name").value());
        }
    }
    return names;
}

} // namespace

std::vector<Worksheet> read_ods(XmlArchive& archive) {
    const auto document = archive.read(ods_content);
    const pugi::xml_node root = document->document_element();
    const std::set<std::string_view> hiding = styles_that_hide(root);
    WorkbookBuilder builder;
    for (const pugi::xml_node table : children_of(child_of(child_of(root, "body"), "spreadsheet"), "table")) {
        builder.start_sheet(attribute_of(table, "name").value(),
                            hiding.contains(attribute_of(table, "style-name").value()));
        read_ods_table(table, builder);
    }
    return builder.take();
}

} // namespace breath
