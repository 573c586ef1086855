#include "scenes/common/hold_meter.hpp"

#include "engine/engine.hpp"

namespace breath {

HoldMeter::HoldMeter(Engine& engine, int repeats_needed)
    : engine_(engine), hud_(engine.atlases.load("duel_hud")), repeats_needed_(repeats_needed) {}

bool HoldMeter::handle(const InputEvent& event) {
    const auto* press = std::get_if<Press>(&event);
    if (is_press(event, Action::confirm) || std::holds_alternative<Click>(event)) {
        holder_ = engine_.input.last_device();
        repeats_ = 0;
    } else if (press != nullptr && press->action == Action::confirm && press->device == holder_) {
        repeats_ = press->repeats;
        return repeats_ == repeats_needed_;
    }
    return false;
}

void HoldMeter::update() {
    if (!engine_.input.held(Action::confirm)) {
        holder_.reset();
    }
}

void HoldMeter::draw(Point top_centre) const {
    // The wait for the first repeat is shown as done, so that the bar answers at once.
    constexpr int head_start = 3;
    const Clip& fill = hud_->clip("bar_amber");
    const Rect bar{top_centre.x - fill.width() / 2, top_centre.y, fill.width(), 9};
    engine_.canvas.box(engine_.kit("inset"), bar.inset(-3));
    if (holder_) {
        const int filled = bar.width * (repeats_ + head_start) / (repeats_needed_ + head_start);
        engine_.canvas.sprite(fill, bar.corner(), {.window = {bar.x, bar.y, filled, bar.height}});
    }
}

} // namespace breath
