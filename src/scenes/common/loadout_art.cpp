#include "scenes/common/loadout_art.hpp"

#include "engine/engine.hpp"
#include "scenes/common/tooltips.hpp"

namespace breath {

LoadoutArt::LoadoutArt(Engine& engine)
    : engine_(engine), icons_(engine.atlases.load("item_icons")), duel_(engine.atlases.load("breath_hud")),
      trail_(engine.atlases.load("journey_hud")) {}

void LoadoutArt::draw_slot(const Item* item, Point centre, Slot state) const {
    Canvas& canvas = engine_.canvas;
    if (item == nullptr) {
        canvas.sprite(duel("slot_empty"), centre);
        return;
    }
    canvas.sprite(duel(state == Slot::lit ? "slot_lit" : "slot"), centre);
    canvas.sprite(icon(*item), centre);
    if (state == Slot::asleep) {
        canvas.sprite(duel("slot_asleep"), centre);
    }
    draw_base(*item, centre);
}

void LoadoutArt::draw_base(const Item& item, Point icon_centre) const {
    const std::string base = std::to_string(item.base);
    const int width = engine_.canvas.width(base, Face::bold);
    const Point corner = icon_centre + Point{13 - width, 6};
    engine_.canvas.fill({corner.x - 2, corner.y - 2, width + 3, capital_height(Face::bold) + 3}, colours::ink);
    engine_.canvas.text(base, corner, styles::heading);
}

void LoadoutArt::draw_count(int count, Point icon_centre) const {
    const std::string digits = std::to_string(count);
    const Point corner = icon_centre - Point{12, 12};
    engine_.canvas.fill({corner.x - 1, corner.y - 1, engine_.canvas.width(digits) + 2, capital_height(Face::body) + 2},
                        colours::ink);
    engine_.canvas.text(digits, corner, styles::body.in(colours::aqua));
}

void LoadoutArt::draw_slots(const Items& items, int slots, Point first) const {
    for (int slot = 0; slot < slots; ++slot) {
        draw_slot(slot < std::ssize(items) ? items[slot] : nullptr, first + Point{slot * slot_pitch, 0});
    }
}

void LoadoutArt::draw_card(const Item& item, const Holder& holder, const Rect& area) const {
    constexpr int indent = 35;
    Canvas& canvas = engine_.canvas;
    const Strings& say = engine_.strings;
    const int left = area.x + indent;
    const int width = area.width - indent;
    draw_slot(&item, area.corner() + Point{14, 14});
    canvas.text(trait_name(say, item), {left, area.y}, styles::heading.within(width));
    const std::string trigger = item_trigger(say, item);
    canvas.text(trigger, {left, area.y + line_pitch}, styles::quiet.within(width));
    const int top = trigger.empty() ? line_pitch : 2 * line_pitch;
    canvas.sprite(glyph(item.icon), {left + 5, area.y + top + 3});
    canvas.paragraph(item_effect(say, item, holder), {left + 14, area.y + top, width - 14, area.height - top});
}

int LoadoutArt::draw_icon_text(const Clip& icon, std::string_view text, Point at, const TextStyle& style) const {
    constexpr int icon_room = 16;
    engine_.canvas.sprite(icon, at + Point{6, 3});
    return at.x + icon_room + engine_.canvas.text(text, at + Point{icon_room, 0}, style);
}

} // namespace breath
