#include "scenes/explore/destination_row.hpp"

#include "engine/engine.hpp"
#include "engine/ui/prompts.hpp"
#include "scenes/explore/tiling.hpp"

namespace breath {
namespace {

constexpr Point last_chip{622, 324};
constexpr Rect chip{-14, -14, 28, 28};
/// With more than fit, the pictures overlap.
constexpr int widest_row = 8 * LoadoutArt::slot_pitch;

} // namespace

void DestinationRow::draw(const Run& run) const {
    const std::vector<Destination>& all = wayfinder_.all();
    draw_prompt_row(engine_, {{{Action::decrease, Action::increase}, engine_.strings("explore.look")}},
                    centre_of(0) + Point{-22, -1}, Align::right, styles::body, true);
    for (std::size_t index = 0; index < all.size(); ++index) {
        const bool is_goal = &all[index] == wayfinder_.target();
        const Point centre = centre_of(index) - Point{0, is_goal && wayfinder_.has_pick() ? 2 : 0};
        engine_.canvas.sprite(art_.duel(is_goal ? "slot_lit" : "slot"), centre);
        draw_picture(run, all[index], centre);
    }
}

const Destination* DestinationRow::at(Point place) const {
    for (std::size_t index = wayfinder_.all().size(); index-- > 0;) {
        if (chip.inset(-1).moved(centre_of(index)).contains(place)) {
            return &wayfinder_.all()[index];
        }
    }
    return nullptr;
}

Point DestinationRow::centre_of(std::size_t index) const {
    const int gaps = static_cast<int>(wayfinder_.all().size()) - 1;
    const int pitch = std::min(LoadoutArt::slot_pitch, widest_row / std::max(gaps, 1));
    return last_chip - Point{(gaps - static_cast<int>(index)) * pitch, 0};
}

void DestinationRow::draw_picture(const Run& run, const Destination& destination, Point centre) const {
    Canvas& canvas = engine_.canvas;
    if (!destination.object) {
        return canvas.sprite(objects_.clip("gate_sign"), centre);
    }
    const MapObject& object = run.map.objects.at(*destination.object);
    if (destination.rumour) {
        canvas.sprite(objects_.clip("pointer/" + name_of(destination.rumour->heading, heading_ids)),
                      centre - Point{3, 3});
        return art_.draw_figures(held(*object.item), centre);
    }
    // Of a tall figure only the head fits.
    const Clip& figure = views_.figure_of(*destination.object);
    const Frame& frame = figure.frames.front();
    const Rect window = chip.inset(2).moved(centre);
    const Point corner{centre.x - frame.source.width / 2, std::max(centre.y - frame.source.height / 2, window.y)};
    canvas.sprite(figure, corner - frame.offset, {.window = window, .time = 0});
    if (object.kind == MapObject::Kind::item) {
        art_.draw_figures(held(*object.item), centre);
    }
}

} // namespace breath
