#include "scenes/party/kiosk_setup_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "scenes/common/kiosk_modes.hpp"
#include "session/kiosk.hpp"
#include "session/settings_store.hpp"

#include <algorithm>
#include <array>

namespace breath {
namespace {

constexpr int setup_width = 360;
constexpr int setup_margin = 18;
constexpr int switches_top = 36;
constexpr int switch_height = 19;
constexpr int switch_gap = 2;
constexpr int turn_gap = 6;
constexpr int warning_height = 2 * line_pitch + 6;
constexpr int footer_height = 36;
constexpr std::array turn_choices{0, 3, 5, 7, 10, 15, 20, 30, max_turn_minutes};

Rect setup_panel(bool with_warning) {
    const int rows = static_cast<int>(kiosk_modes().size()) + 1;
    const int height = switches_top + rows * (switch_height + switch_gap) + 2 * turn_gap +
                       (with_warning ? warning_height : 0) + footer_height;
    return {screen.centre().x - setup_width / 2, screen.centre().y - height / 2, setup_width, height};
}

Rect footer_of(const Rect& panel) {
    return {panel.x + setup_margin, panel.bottom() - footer_height, panel.width - 2 * setup_margin, 22};
}

/// The choice after or before `minutes`, which may have been written by hand and be none of them.
int stepped_turn(int minutes, int step) {
    if (step > 0) {
        const auto longer = std::upper_bound(turn_choices.begin(), turn_choices.end(), minutes);
        return longer != turn_choices.end() ? *longer : turn_choices.front();
    }
    return minutes > 0 ? *(std::lower_bound(turn_choices.begin(), turn_choices.end(), minutes) - 1)
                       : turn_choices.back();
}

} // namespace

KioskSetupScene::KioskSetupScene(Context& context)
    : GameScene(context), starts_kiosk_(!context.kiosk.is_kiosk()), panel_(setup_panel(starts_kiosk_)) {
    // Start on Back, so that a stray press cannot lock the game.
    if (starts_kiosk_) {
        menu().focus_near(footer_of(panel_).corner() + Point{0, 22});
    }
}

void KioskSetupScene::draw(Canvas& canvas) const {
    draw_titled_panel(engine(), panel_, say("kiosk.setup"));
    canvas.text(say("kiosk.modes"), {panel_.centre().x, panel_.y + switches_top - 13}, styles::quiet.centred());
    if (starts_kiosk_) {
        const Rect footer = footer_of(panel_);
        canvas.paragraph(say("kiosk.warning"), {footer.x, footer.y - warning_height, footer.width, warning_height},
                         styles::body.in(colours::gold).centred());
    }
    menu().draw();
}

std::vector<Control> KioskSetupScene::controls() {
    const Rect footer = footer_of(panel_);
    Column column{{footer.x, panel_.y + switches_top, footer.width, switch_height}, switch_gap};
    std::vector<Control> all;
    for (const KioskMode& mode : kiosk_modes()) {
        all.push_back(mode_switch(mode, column.next()));
    }
    all.push_back(turn_choice(column.next().moved({0, turn_gap})));
    Row row{footer, 8};
    all.push_back(back_button(starts_kiosk_ ? row.next(footer.width / 2 - 4) : footer));
    if (starts_kiosk_) {
        const auto start = [this] {
            context().kiosk.open_kiosk();
            close();
        };
        all.push_back(button(row.rest(), "kiosk.open", "", start, Look::primary));
    }
    return all;
}

Control KioskSetupScene::mode_switch(const KioskMode& mode, const Rect& area) {
    const auto flip = [this, &mode](int /*step*/) {
        const auto modes_on = std::count_if(kiosk_modes().begin(), kiosk_modes().end(),
                                            [this](const KioskMode& other) { return is_on(other); });
        if (modes_on == 1 && is_on(mode)) {
            return explain({"kiosk.last_mode"});
        }
        context().change_settings([&mode](Settings& settings) {
            if (std::erase(settings.kiosk_modes_off, mode.id) == 0) {
                settings.kiosk_modes_off.emplace_back(mode.id);
            }
        });
    };
    return {.id = std::string{"mode:"}.append(mode.id),
            .look = Look::toggle,
            .area = area,
            .label = say(mode.name_key),
            .level = is_on(mode) ? 1 : 0,
            .on_adjust = flip};
}

Control KioskSetupScene::turn_choice(const Rect& area) const {
    const int minutes = context().settings_store.current().kiosk_turn_minutes;
    const auto adjust = [this, minutes](int step) {
        context().change_settings([&](Settings& next) { next.kiosk_turn_minutes = stepped_turn(minutes, step); });
    };
    return {.id = "kiosk.turn",
            .look = Look::choice,
            .area = area,
            .label = say("kiosk.turn"),
            .value = minutes == 0 ? say("kiosk.no_limit") : say("kiosk.minutes", {{"minutes", minutes}}),
            .on_adjust = adjust};
}

bool KioskSetupScene::is_on(const KioskMode& mode) const {
    const std::vector<std::string>& off = context().settings_store.current().kiosk_modes_off;
    return std::find(off.begin(), off.end(), mode.id) == off.end();
}

} // namespace breath
