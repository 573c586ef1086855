#include "scenes/lists/list_table.hpp"

#include "base/text.hpp"
#include "data/roster/roster_fields.hpp"
#include "engine/engine.hpp"
#include "scenes/common/cycled.hpp"
#include "scenes/lists/list_choices.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace breath {
namespace {

constexpr int table_row_pitch = 17;
constexpr int role_button_height = 18;
constexpr int roles_height = role_button_height + 4;
constexpr int row_button_width = 19;
/// For the tick and the line's number, and for the mark.
constexpr int room_before_cells = 48;
constexpr int room_after_cells = 18;
constexpr int cell_margin = 5;
constexpr int min_column_width = 48;
/// A column that the edge cuts is shown if its role still fits.
constexpr int min_cut_width = 76;
constexpr int max_column_width = 170;
constexpr std::size_t measured_rows = 60;
constexpr std::size_t max_shown_characters = 80;

/// In the order of `ColumnRole`.
constexpr std::array role_colours{colours::grey, colours::white, colours::white,
                                  colours::lime, colours::sky,   colours::lilac};

std::string_view row_icon(RowUse use, bool is_header) {
    if (is_header) {
        return "icon_table";
    }
    if (use == RowUse::heads_group) {
        return "icon_groups";
    }
    return use == RowUse::plays ? "icon_ticked" : "icon_unticked";
}

std::string shown_text(std::string_view cell) {
    return composed(excerpt(single_spaced(cell), max_shown_characters));
}

} // namespace

ListTable::ListTable(Engine& engine, const ListDraft& draft, const Rect& area)
    : engine_(engine), draft_(draft), icons_(engine.atlases.load("camp_hud")), area_(area),
      rows_({area.x, area.y + roles_height, area.width, area.height - roles_height}, table_row_pitch) {}

void ListTable::measure() {
    const SheetRows& rows = draft_.rows();
    widths_.assign(draft_.proposal().roles.size(), 0);
    if (widths_.empty()) {
        return;
    }
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const SheetRow& row = rows[index];
        for (std::size_t column = 0; column < row.cells.size() && !row.starts_part; ++column) {
            if (!row.cells[column].empty()) {
                const bool is_measured = index < measured_rows && widths_[column] < max_column_width &&
                                         draft_.proposal().verdicts[index].use == RowUse::plays;
                const int width =
                    is_measured ? engine_.canvas.width(shown_text(row.cells[column])) + 2 * cell_margin + 2 : 0;
                widths_[column] = std::clamp(std::max(widths_[column], width), min_column_width, max_column_width);
            }
        }
    }
    for (std::size_t column = 0; column < widths_.size(); ++column) {
        const ColumnRole role = draft_.proposal().roles[column];
        if (widths_[column] > 0 || role != ColumnRole::none || std::ranges::count(order_, column) > 0) {
            widths_[column] =
                std::max(widths_[column],
                         engine_.canvas.width(role_name(engine_.strings, role), Face::bold) + 2 * cell_margin + 2);
        }
    }
    widths_[draft_.proposal().column_of(ColumnRole::name).value_or(0)] +=
        std::max(cells_area().width - std::accumulate(widths_.begin(), widths_.end(), 0), 0);
}

void ListTable::reset() {
    order_.clear();
    measure();
    for (std::size_t column = 0; column < widths_.size(); ++column) {
        if (widths_[column] > 0) {
            order_.push_back(column);
        }
    }
    if (is_too_wide()) {
        std::stable_partition(order_.begin(), order_.end(), [this](std::size_t column) {
            return draft_.proposal().roles[column] != ColumnRole::none;
        });
    }
    first_shown_ = 0;
    rows_.set_count(static_cast<int>(draft_.rows().size()));
    rows_.reveal(0);
}

Rect ListTable::row_area(int row) const {
    Rect area = rows_.row_area(row);
    area.width -= draft_.options().use == ListUse::campfire ? row_button_width + 2 : 0;
    return area;
}

Rect ListTable::group_button_area(int row) const {
    const Rect area = rows_.row_area(row);
    return {area.right() - row_button_width, area.y, row_button_width, area.height};
}

std::optional<int> ListTable::row_beside(const Rect& area) const {
    for (int row = rows_.first(); row < rows_.end(); ++row) {
        if (rows_.row_area(row).contains(area.centre())) {
            return row;
        }
    }
    return std::nullopt;
}

Rect ListTable::cells_area() const {
    return {area_.x + room_before_cells, area_.y, row_area(0).width - room_before_cells - room_after_cells,
            role_button_height};
}

std::vector<ListTable::ShownColumn> ListTable::shown_columns() const {
    const Rect room = cells_area();
    std::vector<ShownColumn> shown;
    int left = room.x;
    for (std::size_t place = first_shown_; place < order_.size(); ++place) {
        const std::size_t column = order_[place];
        const int width = std::min(widths_[column], room.right() - left);
        if (width < std::min(widths_[column], min_cut_width)) {
            break;
        }
        shown.push_back({column, {left, room.y, width - 2, room.height}});
        left += width;
    }
    return shown;
}

bool ListTable::is_too_wide() const {
    return std::accumulate(widths_.begin(), widths_.end(), 0) > cells_area().width;
}

Rect ListTable::scroll_button_area(int step) const {
    const Rect room = cells_area();
    return {step < 0 ? room.x - room_after_cells - 2 : room.right(), room.y, room_after_cells, room.height};
}

void ListTable::scroll_sideways(int step) {
    first_shown_ = cycled(static_cast<int>(first_shown_), step, order_.size());
}

const RowRemark* ListTable::remark_on(std::size_t row) const {
    const std::vector<RowRemark>& remarks = draft_.seating().remarks;
    const auto found = std::ranges::lower_bound(remarks, row, {}, &RowRemark::row);
    return found != remarks.end() && found->row == row ? &*found : nullptr;
}

const Clip* ListTable::mark_for(const RowRemark& remark) const {
    if (remark.weight == RowRemark::Weight::fault) {
        return &engine_.kit("icon_remove");
    }
    if (remark.weight == RowRemark::Weight::doubt) {
        return &engine_.kit("icon_warning");
    }
    return draft_.proposal().verdicts[remark.row].use == RowUse::heads_group ? nullptr : &engine_.kit("icon_eye");
}

void ListTable::draw(Canvas& canvas) const {
    const std::vector<ShownColumn> columns = shown_columns();
    for (int row = rows_.first(); row < rows_.end(); ++row) {
        draw_row(canvas, row, columns);
    }
    rows_.draw_bar(engine_);
}

void ListTable::draw_row(Canvas& canvas, int index, const std::vector<ShownColumn>& columns) const {
    const SheetRow& row = draft_.rows()[index];
    const ListProposal& proposal = draft_.proposal();
    const RowUse use = proposal.verdicts[index].use;
    const bool is_header = proposal.header == static_cast<std::size_t>(index) && use == RowUse::left_out;
    const Rect area = row_area(index);
    const Rect room = cells_area();
    const int top = area.y + (area.height - capital_height(Face::body)) / 2;
    canvas.sprite(icons_->clip(row_icon(use, is_header)), {area.x + 10, area.centre().y});
    if (!row.starts_part) {
        canvas.text(std::to_string(row.line), {room.x - 1, top}, styles::body.in(colours::slate).flush_right());
    }
    if (const RowRemark* remark = remark_on(index); remark != nullptr && mark_for(*remark) != nullptr) {
        canvas.sprite(*mark_for(*remark), {area.right() - 10, area.centre().y});
    }
    // A title runs across the columns, as in a spreadsheet.
    if (use != RowUse::plays && !is_header && row.filled_cells() <= 1) {
        const TextStyle style =
            use == RowUse::heads_group ? styles::bold.in(colours::sky) : styles::body.in(colours::grey);
        canvas.text(row.cells.empty() ? engine_.strings("list.unnamed") : shown_text(row.cells.back()),
                    {room.x + cell_margin, top}, style.within(room.width - cell_margin));
        return;
    }
    for (const auto& [column, place] : columns) {
        const Colour colour =
            use == RowUse::plays ? role_colours.at(static_cast<std::size_t>(proposal.roles[column])) : colours::grey;
        const TextStyle style = styles::body.in(is_header ? colours::gold : colour);
        canvas.text(shown_text(row.cell(column)), {place.x + cell_margin, top},
                    style.within(place.width - cell_margin));
    }
}

} // namespace breath
