#include "scenes/lists/list_choice_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"

#include <algorithm>

namespace breath {
namespace {

constexpr int choice_pitch = 21;
constexpr int max_choices_in_view = 11;
constexpr int choice_panel_width = 340;
constexpr int room_above_choices = 26;
constexpr int room_below_choices = 38;

Rect choice_panel(std::size_t count) {
    const int height =
        room_above_choices + std::min(static_cast<int>(count), max_choices_in_view) * choice_pitch + room_below_choices;
    return {screen.centre().x - choice_panel_width / 2, screen.centre().y - height / 2, choice_panel_width, height};
}

} // namespace

ListChoiceScene::ListChoiceScene(Engine& engine, std::string title, std::vector<ListChoice> choices)
    : MenuScene(engine), title_(std::move(title)), choices_(std::move(choices)), panel_(choice_panel(choices_.size())),
      list_({panel_.x + 20, panel_.y + room_above_choices, panel_.width - 40,
             panel_.height - room_above_choices - room_below_choices},
            choice_pitch) {
    const auto current = static_cast<int>(
        (std::ranges::find(choices_, true, &ListChoice::is_current) - choices_.begin()) % std::ssize(choices_));
    list_.set_count(static_cast<int>(choices_.size()));
    list_.reveal(current);
    menu().focus_near(list_.row_area(current).centre());
}

void ListChoiceScene::draw(Canvas& canvas) const {
    draw_titled_panel(engine(), panel_, title_);
    list_.draw_bar(engine());
    menu().draw();
    for (int row = list_.first(); row < list_.end(); ++row) {
        if (const Rect area = list_.row_area(row); choices_[row].is_current) {
            canvas.sprite(engine().kit("icon_check"), {area.right() - 12, area.centre().y});
        }
    }
}

std::vector<Control> ListChoiceScene::controls() {
    std::vector<Control> all;
    for (int row = list_.first(); row < list_.end(); ++row) {
        const Rect area = list_.row_area(row);
        all.push_back({.id = "list-choice",
                       .look = Look::field,
                       .area = area,
                       .value = engine().canvas.font(Face::body).elided(choices_[row].label, area.width - 30),
                       .on_confirm = [this, row] {
                           choices_[row].pick();
                           close();
                       }});
    }
    all.push_back(back_button({panel_.centre().x - 60, panel_.bottom() - 33, 120, 20}));
    return all;
}

bool ListChoiceScene::intercept(const InputEvent& event) {
    return list_.handle(event, menu().focused());
}

} // namespace breath
