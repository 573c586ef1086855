#include "scenes/journey/stone_marker.hpp"

#include <bit>

#include "engine/engine.hpp"
#include "journey/commands.hpp"
#include "journey/tally.hpp"
#include "scenes/common/changes.hpp"
#include "scenes/common/number_map_view.hpp"
#include "scenes/energy/stone_wall.hpp"
#include "scenes/energy/tally_layout.hpp"

namespace breath {

StoneMarker::StoneMarker(Engine& engine, const LoadoutArt& art, const Run& run)
    : engine_(engine), art_(art), run_(run) {
    take_stock();
}

void StoneMarker::take_stock() {
    stones_ = run_.marks_left > 0 ? markable_stones(run_) : std::vector<int>{};
    before_ = number_map(run_);
    after_.clear();
    for (const int stone : stones_) {
        after_.emplace(stone, number_map(run_after(run_, MarkStone{stone})));
    }
}

int StoneMarker::strongest() const {
    return std::ranges::max(stones_, {}, [this](int stone) {
        const NumberEntry& entry = before_.numbers.at(stone);
        return std::pair{!entry.marked, entry.damage};
    });
}

Rect StoneMarker::area_of(int stone) const {
    return StoneWall::stone_area(run_.path.number, stone);
}

void StoneMarker::draw_marks() const {
    for (int stone = 1; stone < run_.path.number; ++stone) {
        if (run_.marks[stone]) {
            engine_.canvas.box(art_.planning("marked_ring"), area_of(stone));
            engine_.canvas.sprite(art_.emblem("mark"), area_of(stone).corner() + Point{3, 3});
        }
    }
}

void StoneMarker::draw_choices() const {
    constexpr std::uint8_t dimming = 150;
    const HeatScale scale{before_};
    for (int stone = 1; stone < run_.path.number; ++stone) {
        const Rect area = area_of(stone);
        if (!after_.contains(stone)) {
            engine_.canvas.fill(area, colours::ink.with_alpha(run_.marks[stone] ? 0 : dimming));
        } else if (const int heat = scale.heat_of(before_.numbers.at(stone).damage); heat > 0) {
            engine_.canvas.sprite(art_.planning("pips/" + std::to_string(heat)), {area.centre().x, area.bottom() - 4});
        }
    }
}

void StoneMarker::draw_preview(int stone) const {
    constexpr Rect strip = tally_layout::sum_strip;
    constexpr int figures_right = strip.x + 206;
    constexpr int icons_room = 66;
    Canvas& canvas = engine_.canvas;
    const NumberMap& after = after_.at(stone);
    canvas.text(std::to_string(stone), strip.corner() + Point{24, 12}, styles::title.centred());
    const auto row = [&](const char* label, std::int64_t was, std::int64_t will_be, int y) {
        canvas.text(engine_.strings(label), {strip.x + 44, y}, styles::quiet);
        draw_change(engine_, was, will_be, {figures_right, y}, Align::right);
    };
    row("tally.deals", before_.numbers.at(stone).damage, after.numbers.at(stone).damage, strip.y + 9);
    row("numbers.typical", before_.typical_hit, after.typical_hit, strip.y + 21);
    const SlotSet fired = after.numbers.at(stone).fired & item_slots;
    Point at{figures_right + 18, strip.centre().y};
    for (int slot = 0; slot < std::ssize(after.items); ++slot) {
        if ((fired & slot_bit(slot)) != 0) {
            canvas.sprite(art_.icon(*after.items[slot]), at);
            at.x += std::min(24, icons_room / std::max(std::popcount(fired) - 1, 1));
        }
    }
}

} // namespace breath
