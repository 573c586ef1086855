#include "scenes/party/time_up_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"

namespace breath {
namespace {

constexpr Rect time_up_panel{170, 96, 300, 168};
constexpr double time_up_seconds = 5;

} // namespace

TimeUpScene::TimeUpScene(Engine& engine, std::function<void()> on_end)
    : engine_(engine), art_(engine.atlases.load("guide")), children_(engine.atlases.load("children")),
      on_end_(std::move(on_end)) {
    engine.audio.play("cheer");
}

void TimeUpScene::update(double seconds) {
    seconds_ += seconds;
    if (seconds_ >= time_up_seconds) {
        on_end_();
        close();
    }
}

void TimeUpScene::draw(Canvas& canvas) const {
    const Point top{time_up_panel.centre().x, time_up_panel.y};
    draw_titled_panel(engine_, time_up_panel, engine_.strings("kiosk.time_up"));
    canvas.sprite(children_->clip("1/cheer"), top + Point{-60, 104});
    canvas.sprite(art_->clip("hourglass_empty"), top + Point{0, 76});
    canvas.sprite(children_->clip("2/cheer"), top + Point{60, 104}, {.flip = true});
    canvas.text(engine_.strings("kiosk.thanks"), top + Point{0, 116}, styles::title.centred());
    canvas.text(engine_.strings("kiosk.next_turn"), top + Point{0, 142}, styles::body.centred());
}

} // namespace breath
