#pragma once

#include "data/roster/list_draft.hpp"
#include "engine/graphics/atlas.hpp"
#include "engine/ui/control.hpp"
#include "engine/ui/scroll_list.hpp"

#include <optional>
#include <vector>

namespace breath {

class Canvas;

/// The part of a list's table that is in view: where its rows and columns stand, and what is drawn on them.
class ListTable {
public:
    struct ShownColumn {
        std::size_t index;
        /// Its button, above the rows.
        Rect area;
    };

    /// The draft must outlive it.
    ListTable(Engine& engine, const ListDraft& draft, const Rect& area);

    /// For a new table. If not all of its columns fit, those that have a role go first.
    void reset();
    /// After a change of roles, whose names must fit over their columns.
    void measure();
    ScrollList& rows() { return rows_; }
    const ScrollList& rows() const { return rows_; }
    /// Without the button at its end.
    Rect row_area(int row) const;
    Rect group_button_area(int row) const;
    /// The row in view that is level with the area, if one is.
    std::optional<int> row_beside(const Rect& area) const;

    std::vector<ShownColumn> shown_columns() const;
    bool is_too_wide() const;
    /// Where the button stands that scrolls to the left (-1) or to the right (1).
    Rect scroll_button_area(int step) const;
    /// By one column. From either end it goes round to the other.
    void scroll_sideways(int step);

    const RowRemark* remark_on(std::size_t row) const;
    /// Nothing for a remark that needs no mark.
    const Clip* mark_for(const RowRemark& remark) const;
    const Clip& group_icon() const { return icons_->clip("icon_groups"); }
    /// Over the rows' controls.
    void draw(Canvas& canvas) const;

private:
    Rect cells_area() const;
    void draw_row(Canvas& canvas, int index, const std::vector<ShownColumn>& columns) const;

    Engine& engine_;
    const ListDraft& draft_;
    SharedAtlas icons_;
    Rect area_;
    ScrollList rows_;
    /// 0 for a column that is empty.
    std::vector<int> widths_;
    /// The columns that are not empty, from left to right.
    std::vector<std::size_t> order_;
    std::size_t first_shown_ = 0;
};

} // namespace breath
