#include "scenes/explore/explore_hud.hpp"

#include <numbers>

#include "engine/engine.hpp"
#include "journey/formulas.hpp"
#include "scenes/common/cycled.hpp"
#include "scenes/common/numbers.hpp"
#include "scenes/common/speech.hpp"
#include "scenes/common/tooltips.hpp"
#include "scenes/explore/minimap.hpp"
#include "session/duel_setup.hpp"

namespace breath {
namespace {

constexpr Rect hero_panel{28, 4, 138, 48};
constexpr Rect gauge{68, 33, 64, 9};
constexpr Rect level_panel{510, 4, 126, 36};
constexpr Point satchel_corner{4, 316};
constexpr Rect right_card{386, 262, 250, 76};
constexpr Rect left_card{4, 236, 250, 76};
constexpr int item_reach = 2;
constexpr int creature_reach = 5;
constexpr int bearing_steps = 6;

Point satchel_slot(int slot) {
    return satchel_corner + Point{50 + slot * LoadoutArt::slot_pitch, 20};
}

} // namespace

ExploreHud::ExploreHud(Engine& engine, const LoadoutArt& loadout_art, const Atlas& hero, const Atlas& objects,
                       const Run& run)
    : engine_(engine), loadout_art_(loadout_art), hero_(hero), objects_(objects),
      hud_(engine.atlases.load("duel_hud")) {
    follow(run);
}

void ExploreHud::follow(const Run& run) {
    const Map& map = run.map;
    const Grid<int> to_gate = distances_from(map, map.gate);
    tally_ = tally_of(run.path.number, run.satchel);
    steps_to_gate_ = to_gate[map.hero];
    Cell ahead = map.hero;
    for (int step = 0; step < bearing_steps; ++step) {
        if (const std::optional<Heading> way = heading_towards(map, to_gate, ahead)) {
            ahead = ahead + stride(*way);
        }
    }
    bearing_ = cycled(0, nearest(std::atan2(ahead.y - map.hero.y, ahead.x - map.hero.x) * 4 / std::numbers::pi), 8);
    nearby_.reset();
    const auto distance = [&](const MapObject& object) { return steps_between(object.at, map.hero); };
    for (const MapObject& object : map.objects) {
        const int reach = object.kind == MapObject::Kind::item       ? item_reach
                          : object.kind == MapObject::Kind::creature ? creature_reach
                                                                     : -1;
        if (!object.spent && map.seen(object.at) && distance(object) <= reach &&
            (!nearby_ || distance(object) < distance(*nearby_))) {
            nearby_ = object;
        }
    }
}

void ExploreHud::draw(Canvas& canvas, const Run& run, Point hero) const {
    draw_hero(canvas, run);
    draw_level(canvas, run);
    draw_satchel(canvas, run);
    if (nearby_) {
        const Rect card = hero.x > screen.centre().x + 40 ? left_card : right_card;
        canvas.box(engine_.kit("panel"), card);
        nearby_->kind == MapObject::Kind::item ? draw_item_card(run, card) : draw_creature_card(canvas, run, card);
    }
}

void ExploreHud::draw_hero(Canvas& canvas, const Run& run) const {
    const Strings& say = engine_.strings;
    const Map& map = run.map;
    canvas.box(engine_.kit("panel"), hero_panel);
    draw_medallion(engine_, *hud_, hero_.clip("portrait"), {25, hero_panel.centre().y});
    loadout_art_.draw_icon_text(engine_.kit("icon_energy"), grouped(say, run.energy), {50, 16}, styles::heading);
    loadout_art_.draw_icon_text(engine_.kit("icon_power"), grouped(say, run.power), {110, 16});
    canvas.sprite(loadout_art_.trail("icon_oil"), {56, gauge.centre().y});
    if (map.oil == 0) {
        canvas.text(say("explore.dark", {{"cost", dark_step_cost(run)}}), gauge.corner() + Point{2, 1},
                    styles::warning);
        return;
    }
    const auto length = [&](int oil) { return (gauge.width - 4) * std::min(oil, map.full_oil) / map.full_oil; };
    canvas.box(loadout_art_.trail("gauge"), gauge);
    canvas.box(loadout_art_.trail("gauge_oil"), {gauge.x + 2, gauge.y + 2, std::max(length(map.oil), 2), 5});
    // The notch marks the oil needed to reach the gate.
    canvas.fill({gauge.x + 2 + length(steps_to_gate_), gauge.y - 1, 1, gauge.height + 2}, colours::white);
    const bool too_little = map.oil < steps_to_gate_;
    canvas.text(std::to_string(map.oil).append(too_little ? "!" : ""), {gauge.right() + 4, gauge.y + 1},
                styles::bold.in(too_little ? colours::coral : colours::gold));
}

void ExploreHud::draw_level(Canvas& canvas, const Run& run) const {
    const Strings& say = engine_.strings;
    const int place = run.place_in_land();
    canvas.box(engine_.kit("panel"), level_panel);
    canvas.text(say("journey.level", {{"number", run.path.number}}), {level_panel.centre().x, level_panel.y + 9},
                styles::heading.centred());
    canvas.text(say("land." + run.land().id + ".place_" + std::to_string(place)),
                {level_panel.centre().x, level_panel.y + 20}, styles::body.centred());
    const Point size = minimap_size(run.map);
    const Rect frame{level_panel.right() - size.x - 8, level_panel.bottom() + 1, size.x + 8, size.y + 23};
    canvas.box(engine_.kit("field"), frame);
    draw_minimap(canvas, run.map, frame.corner() + Point{4, 4});
    loadout_art_.draw_icon_text(objects_.clip("pointer/" + std::to_string(bearing_)),
                                say("explore.gate", {{"steps", steps_to_gate_}}), {frame.x + 6, frame.bottom() - 14},
                                styles::body.in(run.map.oil < steps_to_gate_ ? colours::coral : colours::pale));
    canvas.sprite(loadout_art_.trail("icon_boot"), {frame.right() - 12, frame.bottom() - 11});
}

void ExploreHud::draw_satchel(Canvas& canvas, const Run& run) const {
    const int slots = std::max(satchel_size(run), static_cast<int>(run.satchel.size()));
    const int tally_x = satchel_slot(slots).x - 10;
    canvas.box(engine_.kit("panel"), {satchel_corner.x, satchel_corner.y, tally_x + 54 - satchel_corner.x, 40});
    canvas.sprite(loadout_art_.trail("satchel"), satchel_corner + Point{20, 20});
    loadout_art_.draw_slots(run.satchel, slots, satchel_slot(0));
    canvas.text(engine_.strings("explore.tally"), {tally_x, satchel_corner.y + 10}, styles::quiet);
    canvas.text(with_sign(engine_.strings, tally_), {tally_x, satchel_corner.y + 23}, styles::bold.in(colours::lime));
}

void ExploreHud::draw_item_card(const Run& run, const Rect& card) const {
    const Strings& say = engine_.strings;
    const Item& item = *nearby_->item;
    const int slot = best_slot(run, item);
    const int gain = tally_gain(run, item, slot);
    loadout_art_.draw_card(item, hero_holder(run), {card.x + 9, card.y + 10, card.width - 18, LoadoutArt::card_height});
    const bool swaps = slot < std::ssize(run.satchel);
    const std::string text = say(swaps ? "explore.adds_instead" : "explore.adds",
                                 {{"signed", with_sign(say, gain)}, {"base", swaps ? run.satchel[slot]->base : 0}});
    loadout_art_.draw_icon_text(engine_.kit("icon_flask"), text, {card.x + 10, card.bottom() - 17},
                                styles::body.in(gain > 0 ? colours::lime : colours::silver));
}

void ExploreHud::draw_creature_card(Canvas& canvas, const Run& run, const Rect& card) const {
    const Strings& say = engine_.strings;
    const Foe& foe = *nearby_->foe;
    const Vitals vitals = creature_vitals(run, foe);
    const Point corner = card.corner() + Point{12, 12};
    canvas.text(cast_name(say, foe.id), corner, styles::heading);
    const int after =
        loadout_art_.draw_icon_text(engine_.kit("icon_energy"), grouped(say, vitals.energy), corner + Point{124, 0});
    loadout_art_.draw_icon_text(engine_.kit("icon_power"), grouped(say, vitals.power), {after + 8, corner.y});
    canvas.paragraph(
        say("explore.creature", {{"prize", deal_text(say, run.content->trail.creature_prize, hero_holder(run))}}),
        {corner.x, corner.y + 17, card.width - 24, 3 * line_pitch});
}

} // namespace breath
