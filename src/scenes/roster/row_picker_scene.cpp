#include "scenes/roster/row_picker_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"

namespace breath {
namespace {

constexpr int picker_width = 500;
constexpr int picker_pitch = 30;
constexpr std::size_t max_picker_rows = 6;
constexpr Point picker_rows_corner{20, 44};
constexpr int picker_footer = 38;
constexpr int picker_text_left = 38;
constexpr int max_note_width = 150;

Rect picker_panel(std::size_t rows) {
    const int height =
        picker_rows_corner.y + static_cast<int>(std::min(rows, max_picker_rows)) * picker_pitch + picker_footer;
    return {screen.centre().x - picker_width / 2, screen.centre().y - height / 2, picker_width, height};
}

Rect picker_rows_area(const Rect& around) {
    const Point corner = around.corner() + picker_rows_corner;
    return {corner.x, corner.y, around.width - 2 * picker_rows_corner.x, around.bottom() - picker_footer - corner.y};
}

} // namespace

RowPickerScene::RowPickerScene(Engine& engine, std::string name, std::string title, std::string question,
                               std::vector<PickerRow> rows)
    : MenuScene(engine), name_(std::move(name)), title_(std::move(title)), question_(std::move(question)),
      rows_(std::move(rows)), panel_(picker_panel(rows_.size())), list_(picker_rows_area(panel_), picker_pitch) {
    list_.set_count(static_cast<int>(rows_.size()));
}

void RowPickerScene::draw(Canvas& canvas) const {
    draw_titled_panel(engine(), panel_, title_);
    canvas.text(question_, {panel_.centre().x, panel_.y + 27},
                styles::body.in(colours::cream).centred().within(picker_rows_area(panel_).width));
    list_.draw_bar(engine());
    menu().draw();
    for (int index = list_.first(); index < list_.end(); ++index) {
        const PickerRow& row = rows_[index];
        const Rect area = list_.row_area(index);
        const int top = area.centre().y - 3;
        canvas.sprite(*row.picture, {area.x + picker_text_left / 2, area.centre().y});
        const int note_width =
            canvas.text(row.note, {area.right() - 8, top}, styles::quiet.flush_right().within(max_note_width));
        canvas.text(row.text, {area.x + picker_text_left, top},
                    styles::body.within(area.width - picker_text_left - note_width - 16));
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
