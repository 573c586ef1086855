#include "scenes/party/host_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "engine/ui/note_scene.hpp"
#include "scenes/party/kiosk_setup_scene.hpp"
#include "scenes/party/remove_score_scene.hpp"
#include "session/kiosk.hpp"
#include "session/score_store.hpp"
#include "session/settings_store.hpp"

namespace breath {
namespace {

constexpr Rect host_panel{180, 64, 280, 232};
constexpr Rect first_row{196, 94, 248, 22};

} // namespace

void HostScene::draw(Canvas& /*canvas*/) const {
    draw_titled_panel(engine(), host_panel, say("host.name"));
    if (cleared_) {
        draw_tag(engine(), say("host.cleared"), {host_panel.centre().x, host_panel.bottom() + 4}, styles::quiet,
                 screen.width);
    }
    menu().draw();
}

std::vector<Control> HostScene::controls() {
    const auto ask_to_clear = [this] {
        open(question(engine(), {"host.clear_question"}, "host.clear_yes", [this] {
            context().scores.change([](HighScores& scores) { scores = {}; });
            cleared_ = true;
        }));
    };
    const auto leave = [this] {
        context().kiosk.close_kiosk();
        close();
    };
    const auto open_setup = [this] { open(maker<KioskSetupScene>(std::ref(context()))); };
    const auto open_scores = [this] { open(maker<RemoveScoreScene>(std::ref(context()))); };
    Column column{first_row, 5};
    return {button(
                column.next(), "host.resume", "", [this] { close(); }, Look::primary),
            volume_slider(&Settings::music_volume, column.next(), "options.music"),
            volume_slider(&Settings::effects_volume, column.next(), "options.effects"),
            button(column.next(), "host.setup", "icon_gear", open_setup),
            button(column.next(), "host.remove", "icon_erase", open_scores),
            button(column.next(), "host.clear", "icon_remove", ask_to_clear),
            button(column.next(), "host.leave", "icon_door", leave)};
}

} // namespace breath
