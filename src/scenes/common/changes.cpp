#include "scenes/common/changes.hpp"

#include "engine/engine.hpp"
#include "scenes/common/numbers.hpp"

namespace breath {
namespace {

TextStyle style_of_gain(std::int64_t gain) {
    return styles::bold.in(gain > 0 ? colours::lime : gain < 0 ? colours::coral : colours::grey);
}

} // namespace

int draw_change(Engine& engine, std::int64_t before, std::int64_t after, Point at, Align align) {
    constexpr int space = 3;
    const std::string old = shortened(engine.strings, before);
    const std::string now = shortened(engine.strings, after);
    const std::string was = old == now ? "" : old + " →";
    const int lead = was.empty() ? 0 : engine.canvas.width(was) + space;
    const int width = lead + engine.canvas.width(now, Face::bold);
    at.x = aligned_left(at.x, width, align);
    engine.canvas.text(was, at);
    engine.canvas.text(now, at + Point{lead, 0}, was.empty() ? styles::heading : style_of_gain(after - before));
    return width;
}

void draw_gain(Engine& engine, std::int64_t gain, Point top_centre) {
    const std::string sign = gain < 0 ? "−" : gain > 0 ? "+" : "";
    engine.canvas.text(sign + shortened(engine.strings, std::abs(gain)), top_centre, style_of_gain(gain).centred());
}

} // namespace breath
