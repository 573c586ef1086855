#include "scenes/menus/pause_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "scenes/menus/options_scene.hpp"

namespace breath {
namespace {

constexpr Rect panel{220, 96, 200, 176};
constexpr Rect first_button{236, 126, 168, 22};

} // namespace

PauseScene::PauseScene(Context& context, Screen setup, bool pad_lost, std::function<void()> skip)
    : GameScene(context), setup_(setup), pad_lost_(pad_lost), skip_(std::move(skip)) {
    engine().audio.play("back");
}

void PauseScene::draw(Canvas& /*canvas*/) const {
    draw_titled_panel(engine(), panel, say("pause.name"));
    if (pad_lost_) {
        draw_tag(engine(), say("pause.pad_lost"), {panel.centre().x, panel.bottom() + 4}, styles::warning,
                 screen.width);
    }
    menu().draw();
}

std::vector<Control> PauseScene::controls() {
    Column column{first_button, 5};
    const auto resume = [this] { go_back(); };
    const auto skip = [this] {
        skip_();
        go_back();
    };
    const auto open_options = [this] { open(maker<OptionsScene>(std::ref(context()))); };
    return {button(column.next(), "pause.resume", "", resume, Look::primary),
            button(column.next(), "pause.skip", "", skip), button(column.next(), "options.name", "", open_options),
            link(column.next(), "pause.setup", "", setup_), link(column.next(), "menu.main", "", Screen::title)};
}

bool PauseScene::intercept(const InputEvent& event) {
    const bool toggled = is_press(event, Action::pause);
    if (toggled) {
        go_back();
    }
    return toggled;
}

} // namespace breath
