#include "engine/ui/scroll_list.hpp"

#include "engine/engine.hpp"
#include "engine/ui/control.hpp"

#include <utility>

namespace breath {
namespace {

constexpr int row_gap = 2;
constexpr int bar_width = 5;
constexpr int min_thumb_length = 12;

} // namespace

void ScrollList::set_count(int count) {
    count_ = count;
    scroll_to(first_);
}

void ScrollList::grow_to(std::size_t count) {
    count_ = static_cast<int>(count);
    scroll_to(count_);
}

Rect ScrollList::row_area(int row) const {
    return {area_.x, area_.y + (row - first_) * row_pitch_, area_.width, row_pitch_ - row_gap};
}

void ScrollList::reveal(int row) {
    scroll_to(std::clamp(first_, row - rows_in_view() + 1, row));
}

bool ScrollList::handle(const InputEvent& event, const Control* focus) {
    if (const auto* scroll = std::get_if<Scroll>(&event)) {
        return scroll_to(first_ + scroll->rows);
    }
    if (const auto* click = std::get_if<Click>(&event); click != nullptr && bar_area().inset(-2).contains(click->at)) {
        return scroll_to((click->at.y - area_.y) * count_ / area_.height - rows_in_view() / 2);
    }
    const auto* press = std::get_if<Press>(&event);
    if (press == nullptr || (press->action != Action::up && press->action != Action::down)) {
        return false;
    }
    const bool up = press->action == Action::up;
    const bool at_edge = focus == nullptr || row_area(up ? first_ : end() - 1).contains(focus->area.centre());
    if (at_edge && scroll_to(first_ + (up ? -1 : 1))) {
        return true;
    }
    if (at_edge && focus != nullptr) {
        // The focus is about to wrap around, and must find the list's other end there.
        scroll_to(up ? count_ : 0);
    }
    return false;
}

bool ScrollList::handle_without_wrap(const InputEvent& event, const Control* focus) {
    const auto* press = std::get_if<Press>(&event);
    const bool at_end = press != nullptr && (press->action == Action::up ? first_ == 0 : end() == count_);
    return !at_end && handle(event, focus);
}

void ScrollList::draw_bar(Engine& engine) const {
    const int hidden = count_ - rows_in_view();
    if (hidden <= 0) {
        return;
    }
    const Rect bar = bar_area();
    const int length = std::max(bar.height * rows_in_view() / count_, min_thumb_length);
    engine.canvas.box(engine.kit("scroll_track"), bar);
    engine.canvas.box(engine.kit("scroll_thumb"),
                      {bar.x, bar.y + (bar.height - length) * first_ / hidden, bar.width, length});
}

Rect ScrollList::bar_area() const {
    return {area_.right() + 4, area_.y, bar_width, area_.height - row_gap};
}

bool ScrollList::scroll_to(int first) {
    const int allowed = std::clamp(first, 0, std::max(count_ - rows_in_view(), 0));
    return std::exchange(first_, allowed) != allowed;
}

} // namespace breath
