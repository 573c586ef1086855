#include "engine/ui/menu_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/scroll_list.hpp"

namespace breath {

void MenuScene::handle(const InputEvent& event) {
    if (!intercept(event)) {
        if (is_press(event, Action::back)) {
            engine_.audio.play("back");
            go_back();
        } else {
            menu_.handle(event);
        }
    }
    refresh();
}

void MenuScene::draw_prompts(Canvas& /*canvas*/) const {
    draw_prompt_row(engine_, prompts(), {screen.centre().x, screen.bottom() - 16}, Align::centre, styles::body, true);
}

bool MenuScene::fades() const {
    return engine_.comfort.reduced_motion;
}

std::vector<Prompt> MenuScene::prompts() const {
    std::vector<Prompt> row;
    if (const Control* control = menu_.focused()) {
        if (control->on_confirm) {
            row.push_back({{Action::confirm}, say(control->verb)});
        }
        if (control->adjusts_sideways()) {
            row.push_back({{Action::left}, say("prompt.change")});
        } else if (control->on_adjust) {
            row.push_back({{Action::decrease, Action::increase}, say("prompt.adjust")});
        }
    }
    row.push_back({{Action::back}, say("prompt.back")});
    return row;
}

void MenuScene::refresh() {
    menu_.set_controls(controls());
    if (place_ != nullptr) {
        const Control* focus = menu_.focused();
        place_->focus = focus != nullptr && !focus->is_exit ? std::optional{focus->area.centre()} : std::nullopt;
        place_->first_row = kept_list_ != nullptr ? kept_list_->first() : 0;
    }
}

void MenuScene::keep_place(MenuPlace& place, ScrollList* list) {
    place_ = &place;
    kept_list_ = list;
    if (place.focus) {
        menu_.focus_near(*place.focus);
    }
    if (list != nullptr) {
        list->start_at(place.first_row);
    }
}

std::string MenuScene::say(std::string_view key, const std::vector<Argument>& arguments) const {
    return engine_.strings(key, arguments);
}

Control MenuScene::button(const Rect& area, std::string_view label_key, std::string_view icon,
                          std::function<void()> action, Look look) const {
    return {.id = std::string{label_key},
            .look = look,
            .area = area,
            .label = say(label_key),
            .icon = icon.empty() ? nullptr : &engine_.kit(icon),
            .on_confirm = std::move(action)};
}

Control MenuScene::back_button(const Rect& area, std::string_view icon) {
    Control back = button(area, "menu.back", icon, [this] { go_back(); });
    back.is_exit = true;
    return back;
}

Control MenuScene::icon_button(const Rect& area, std::string_view icon, const std::string& verb,
                               std::function<void()> action) const {
    return {.id = verb, .area = area, .icon = &engine_.kit(icon), .verb = verb, .on_confirm = std::move(action)};
}

} // namespace breath
