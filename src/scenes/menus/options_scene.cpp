#include "scenes/menus/options_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "scenes/common/cycled.hpp"
#include "scenes/common/preferences.hpp"

namespace breath {
namespace {

constexpr Rect panel{180, 144, 280, 186};
constexpr Rect first_row{196, 176, 248, 22};

static_assert(max_volume == slider_pips);

} // namespace

void OptionsScene::draw(Canvas& /*canvas*/) const {
    draw_titled_panel(engine(), panel, say("options.name"));
    menu().draw();
}

std::vector<Control> OptionsScene::controls() {
    Column column{first_row, 5};
    return {volume_slider(column.next(), "options.music", &Settings::music_volume),
            volume_slider(column.next(), "options.effects", &Settings::effects_volume),
            {.look = Look::toggle,
             .area = column.next(),
             .label = say("options.fullscreen"),
             .level = engine().window.fullscreen() ? 1 : 0,
             .on_adjust = [this](int) { context().toggle_fullscreen(); }},
            language_choice(column.next()),
            button({panel.centre().x - 50, column.next().y + 4, 100, 22}, "menu.back", "", [this] { go_back(); })};
}

Control OptionsScene::volume_slider(const Rect& area, std::string_view label_key, int Settings::*volume) const {
    const int level = context().preferences.current().*volume;
    const auto adjust = [this, volume, level](int step) {
        context().change_settings(
            [&](Settings& settings) { settings.*volume = std::clamp(level + step, 0, max_volume); });
    };
    return {.look = Look::slider, .area = area, .label = say(label_key), .level = level, .on_adjust = adjust};
}

Control OptionsScene::language_choice(const Rect& area) const {
    std::vector<std::string> choices = Strings::languages();
    choices.emplace_back();
    const std::string& chosen = context().preferences.current().language;
    const auto index = static_cast<int>(std::find(choices.begin(), choices.end(), chosen) - choices.begin());
    const auto adjust = [this, choices, index](int step) {
        context().change_settings(
            [&](Settings& settings) { settings.language = choices[cycled(index, step, choices.size())]; });
    };
    return {.look = Look::choice,
            .area = area,
            .label = say("options.language"),
            .value = say(chosen.empty() ? "options.system_language" : "game.language"),
            .on_adjust = adjust};
}

} // namespace breath
