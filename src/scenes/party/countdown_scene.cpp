#include "scenes/party/countdown_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"

namespace breath {
namespace {

constexpr Rect countdown_panel{180, 116, 280, 128};

} // namespace

CountdownScene::CountdownScene(Engine& engine, double seconds, std::function<void()> on_zero)
    : engine_(engine), seconds_left_(seconds), on_zero_(std::move(on_zero)) {
    engine.audio.play("alert");
}

void CountdownScene::update(double seconds) {
    const double shown = std::ceil(seconds_left_);
    seconds_left_ -= seconds;
    if (seconds_left_ <= 0) {
        on_zero_();
        close();
    } else if (std::ceil(seconds_left_) != shown) {
        engine_.audio.play("move");
    }
}

void CountdownScene::draw(Canvas& canvas) const {
    const int middle = countdown_panel.centre().x;
    draw_titled_panel(engine_, countdown_panel, engine_.strings("kiosk.still_there"));
    canvas.text(engine_.strings("kiosk.starting_over"), {middle, countdown_panel.y + 30}, styles::body.centred());
    canvas.text(std::to_string(nearest(std::ceil(seconds_left_))), {middle, countdown_panel.y + 54},
                styles::numerals.centred());
    canvas.text(engine_.strings("kiosk.press_to_stay"), {middle, countdown_panel.y + 94}, styles::heading.centred());
}

} // namespace breath
