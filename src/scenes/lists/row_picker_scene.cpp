#include "scenes/lists/row_picker_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"

#include <algorithm>

namespace breath {
namespace {

constexpr int picker_margin = 20;
constexpr int picker_header = 26;
constexpr int picker_question_height = 18;
constexpr int picker_footer = 38;
constexpr int picker_picture_room = 38;
constexpr int max_note_width = 150;

struct PickerSize {
    int width;
    int pitch;
    int max_rows;
};

PickerSize picker_size(const std::vector<PickerRow>& rows) {
    return rows.front().picture != nullptr ? PickerSize{460, 30, 6} : PickerSize{300, 21, 11};
}

Rect picker_rows_area(const std::vector<PickerRow>& rows) {
    const auto [width, pitch, max_rows] = picker_size(rows);
    const int height = std::min(static_cast<int>(rows.size()), max_rows) * pitch;
    return {screen.centre().x - width / 2, screen.centre().y - height / 2, width, height};
}

Rect picker_panel(const Rect& rows, bool has_question) {
    const int above = picker_header + (has_question ? picker_question_height : 0);
    return {rows.x - picker_margin, rows.y - above, rows.width + 2 * picker_margin,
            above + rows.height + picker_footer};
}

} // namespace

RowPickerScene::RowPickerScene(Engine& engine, std::string name, std::string title, std::string question,
                               std::vector<PickerRow> rows)
    : MenuScene(engine), name_(std::move(name)), title_(std::move(title)), question_(std::move(question)),
      rows_(std::move(rows)), area_(picker_rows_area(rows_)), panel_(picker_panel(area_, !question_.empty())),
      list_(area_, picker_size(rows_).pitch) {
    list_.set_count(static_cast<int>(rows_.size()));
    if (const auto current = std::ranges::find(rows_, true, &PickerRow::is_current); current != rows_.end()) {
        const auto index = static_cast<int>(current - rows_.begin());
        list_.reveal(index);
        menu().focus_near(list_.row_area(index).centre());
    }
}

void RowPickerScene::draw(Canvas& canvas) const {
    draw_titled_panel(engine(), panel_, title_);
    canvas.text(question_, {panel_.centre().x, panel_.y + picker_header + 1},
                styles::body.in(colours::cream).centred().within(area_.width));
    list_.draw_bar(engine());
    menu().draw();
    for (int index = list_.first(); index < list_.end(); ++index) {
        const PickerRow& row = rows_[index];
        const Rect area = list_.row_area(index);
        const int top = area.centre().y - 3;
        const int left = row.picture != nullptr ? picker_picture_room : 7;
        if (row.picture != nullptr) {
            canvas.sprite(*row.picture, {area.x + left / 2, area.centre().y});
        }
        if (row.is_current) {
            canvas.sprite(engine().kit("icon_check"), {area.right() - 12, area.centre().y});
        }
        const int note_width =
            canvas.text(row.note, {area.right() - 8, top}, styles::quiet.flush_right().within(max_note_width));
        canvas.text(row.text, {area.x + left, top}, styles::body.within(area.width - left - note_width - 22));
    }
}

std::vector<Control> RowPickerScene::controls() {
    std::vector<Control> all;
    for (int index = list_.first(); index < list_.end(); ++index) {
        const auto pick = [this, index] {
            rows_[index].action();
            close();
        };
        all.push_back(
            {.id = "row:" + rows_[index].text, .look = Look::field, .area = list_.row_area(index), .on_confirm = pick});
    }
    all.push_back(back_button({panel_.centre().x - 55, panel_.bottom() - 33, 110, 21}));
    return all;
}

} // namespace breath
