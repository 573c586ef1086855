#pragma once

#include "engine/geometry.hpp"
#include "engine/input/event.hpp"

namespace breath {

struct Control;
struct Engine;

/// Which rows of a long list are in view, and where. The scene makes controls for those rows alone.
class ScrollList {
public:
    /// The scroll bar stands just right of the area.
    ScrollList(const Rect& area, int row_pitch) : area_(area), row_pitch_(row_pitch) {}

    /// For a list that has no count yet.
    void start_at(int row) { first_ = row; }
    void set_count(int count);
    /// Sets the count, and brings the newest row into view.
    void grow_to(std::size_t count);
    int first() const { return first_; }
    int end() const { return std::min(first_ + rows_in_view(), count_); }
    Rect row_area(int row) const;
    void reveal(int row);

    /// Scrolls for the wheel, for a click on the bar, and for a press that pushes the focus past an end of the view.
    /// With no focus, every press up or down scrolls. Returns whether the event was used.
    bool handle(const InputEvent& event, const Control* focus);
    /// For a list between other controls: it stays as it is when the focus leaves it by either end.
    bool handle_without_wrap(const InputEvent& event, const Control* focus);
    void draw_bar(Engine& engine) const;

private:
    int rows_in_view() const { return area_.height / row_pitch_; }
    Rect bar_area() const;
    bool scroll_to(int first);

    Rect area_;
    int row_pitch_;
    int count_ = 0;
    int first_ = 0;
};

} // namespace breath
