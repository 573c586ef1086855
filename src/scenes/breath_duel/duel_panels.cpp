#include "scenes/breath_duel/duel_panels.hpp"

#include <bit>
#include <numeric>

#include "engine/engine.hpp"
#include "scenes/common/numbers.hpp"
#include "scenes/common/tooltips.hpp"
#include "scenes/duel/band_style.hpp"

namespace breath {
namespace {

constexpr Point first_slot{19, 80};
constexpr int slots_in_row = 5;
constexpr Point first_condition{6, 53};
constexpr Rect trick_panel{474, 99, 163, 0};
constexpr int rounds_ahead = 7;
constexpr int round_pitch = 21;
constexpr Rect forecast_panel{3, 0, 158, 0};
constexpr int forecast_bottom = 262;
constexpr int row_pitch = 11;
constexpr int margin = 7;

constexpr int tricks_bottom = 262;

/// In the order of `CombatEvent::Kind`.
constexpr std::array<std::string_view, 12> kind_names{"damage", "heal",  "shield", "burn",  "breath",  "tailwind",
                                                      "reroll", "power", "hush",   "sleep", "shatter", "count"};
constexpr std::array<std::string_view, kind_names.size()> kind_icons{
    "strike", "heal", "guard", "burn", "breath", "tailwind", "reroll", "empower", "hush", "hush", "guard", "empower"};

int mirrored(int half, int x, int width = 0) {
    return half == 0 ? x : screen.width - x - width;
}

} // namespace

Point DuelPanels::slot_place(int half, int slot) {
    const Point at =
        first_slot + Point{slot % slots_in_row * LoadoutArt::slot_pitch, slot / slots_in_row * LoadoutArt::slot_pitch};
    return {mirrored(half, at.x), at.y};
}

DuelPanels::Lit DuelPanels::lit_by(const RoundResult& forecast) {
    Lit lit{};
    for (const CombatEvent& event : forecast.events) {
        lit.at(event.from) |= event.is_from_item() ? slot_bit(event.slot) : 0;
    }
    return lit;
}

void DuelPanels::draw_items(const BreathDuel& duel, Lit lit) const {
    for (const int side : {0, 1}) {
        const Items& items = duel.sides.at(side).items;
        for (int slot = 0; slot < std::ssize(items); ++slot) {
            const bool firing = (lit.at(side) & slot_bit(slot)) != 0;
            const LoadoutArt::Slot awake = firing ? LoadoutArt::Slot::lit : LoadoutArt::Slot::plain;
            loadout_art_.draw_slot(items[slot], slot_place(half_of(side), slot),
                                   duel.vitals.at(side).sleeps(slot) ? LoadoutArt::Slot::asleep : awake);
            if (items[slot]->counts()) {
                loadout_art_.draw_count(duel.vitals.at(side).counters.at(slot), slot_place(half_of(side), slot));
            }
        }
    }
}

void DuelPanels::draw_conditions(const BreathDuel& duel, int side) const {
    const Vitals& vitals = duel.vitals.at(side);
    std::vector<std::pair<const Clip*, std::string>> conditions;
    const auto add = [&](std::string_view icon, int amount) {
        if (amount > 0) {
            conditions.emplace_back(&loadout_art_.glyph(icon), std::to_string(amount));
        }
    };
    add("breath", duel.blows(1) ? vitals.breath : 0);
    add("guard", vitals.shield);
    add("burn", vitals.burn);
    add("tailwind", vitals.tailwind);
    add("reroll", vitals.rerolls);
    add("hush", vitals.hushed);
    if (duel.rages(side)) {
        conditions.emplace_back(&loadout_art_.duel("icon_rage"),
                                engine_.strings("bout.rage", {{"percent", duel.rules->rage}}));
    }
    int x = first_condition.x;
    for (const auto& [icon, value_text] : conditions) {
        const int width = engine_.canvas.width(value_text, Face::bold) + 22;
        const Rect tag{mirrored(half_of(side), x, width), first_condition.y - 3, width, 13};
        engine_.canvas.box(engine_.kit("tag"), tag);
        loadout_art_.draw_icon_text(*icon, value_text, tag.corner() + Point{2, 3});
        x += width + 2;
    }
}

void DuelPanels::draw_tricks(const BreathDuel& duel, const Clip& emblem) const {
    constexpr int name_height = 14;
    constexpr int rounds_height = 30;
    const int gap = duel.sides[1].traits.size() > 1 ? 3 : 0;
    Canvas& canvas = engine_.canvas;
    const Strings& say = engine_.strings;
    const Traits& tricks = duel.sides[1].traits;
    const auto is_on = [&](int index) {
        return tricks[index]->beat.empty() || (duel.in_play[1] & slot_bit(max_carried + index)) != 0;
    };
    // Active tricks are listed first when there is no room for all of them.
    std::vector<int> order(tricks.size());
    std::iota(order.begin(), order.end(), 0);
    const auto text_of = [&](int index) { return trait_text(say, *tricks[index], foe_holder(duel.vitals[1].power)); };
    const int width = trick_panel.width - 2 * margin;
    const auto height_of = [&](int index) { return name_height + canvas.height(text_of(index), width) + gap; };
    const int room = tricks_bottom - trick_panel.y - 2 * margin - rounds_height;
    const auto total_height = [&] {
        return std::transform_reduce(order.begin(), order.end(), 0, std::plus{}, height_of);
    };
    if (total_height() > room) {
        std::stable_partition(order.begin(), order.end(), is_on);
        while (order.size() > 1 && total_height() + line_pitch > room) {
            order.pop_back();
        }
    }
    const auto left_out = static_cast<int>(tricks.size() - order.size());
    const int height = total_height() + (left_out > 0 ? line_pitch : 0) + 2 * margin + rounds_height;
    canvas.box(engine_.kit(duel.in_play[1] != 0 ? "field_focus" : "field"),
               {trick_panel.x, trick_panel.y, trick_panel.width, height});
    Point at = trick_panel.corner() + Point{margin, margin + 1};
    for (const int index : order) {
        const TextStyle style = (is_on(index) ? styles::heading : styles::bold.in(colours::lilac)).within(width - 16);
        if (tricks.size() == 1) {
            loadout_art_.draw_icon_text(emblem, trait_name(say, *tricks[index]), at, style);
        } else {
            canvas.text(std::to_string(index + 1), at + Point{6, 0}, styles::bold.in(colours::lilac).centred());
            canvas.text(trait_name(say, *tricks[index]), at + Point{16, 0}, style);
        }
        canvas.paragraph(text_of(index), {at.x, at.y + name_height, width, height_of(index) - name_height},
                         styles::body.in(is_on(index) ? colours::white : colours::silver));
        at.y += height_of(index);
    }
    if (left_out > 0) {
        canvas.text(say("energy.more_items", {{"count", left_out}}), at, styles::quiet);
        at.y += line_pitch;
    }
    draw_coming_rounds(duel, emblem, at);
}

void DuelPanels::draw_coming_rounds(const BreathDuel& duel, const Clip& emblem, Point corner) const {
    Canvas& canvas = engine_.canvas;
    for (int ahead = 0; ahead < rounds_ahead; ++ahead) {
        const int round = duel.round + ahead;
        const Rect box{corner.x + 1 + ahead * round_pitch, corner.y, round_pitch - 1, 30};
        canvas.box(engine_.kit(ahead == 0 ? "button_focus" : "tag"), box);
        const SlotSet due = in_play_at(duel, 1, round);
        if (due != 0 && duel.sides[1].traits.size() == 1) {
            canvas.sprite(emblem, {box.centre().x, box.y + 10});
        } else if (due != 0) {
            const std::string first = std::to_string(std::countr_zero(due) - max_carried + 1);
            canvas.text(std::has_single_bit(due) ? first : first + "+", {box.centre().x, box.y + 6},
                        styles::bold.in(colours::lilac).centred());
        }
        canvas.sprite(loadout_art_.mini(round % 2 == 1 ? "strike" : "guard"), {box.centre().x, box.y + 23});
    }
}

void DuelPanels::draw_forecast(const BreathDuel& duel, const RoundResult& forecast) const {
    Canvas& canvas = engine_.canvas;
    const int items = static_cast<int>(duel.sides.at(duel.chooser).items.size());
    const int top = slot_place(0, items - 1).y + 18;
    const int room = (forecast_bottom - top - 2 * margin) / row_pitch - 1;
    const int count = static_cast<int>(forecast.events.size());
    const int rows = std::min(count, room);
    const Rect panel{mirrored(half_of(duel.chooser), forecast_panel.x, forecast_panel.width), top, forecast_panel.width,
                     (rows + 1) * row_pitch + 2 * margin - 2};
    canvas.box(engine_.kit("field"), panel);
    Rect row{panel.x + margin, panel.y + margin, panel.width - 2 * margin, row_pitch};
    const bool attacks = duel.attacker() == duel.chooser;
    canvas.text(engine_.strings(heading_key(attacks), {{"number", forecast.table.roll}}), row.corner(),
                attacks ? styles::heading : styles::bold.in(colours::coral));
    for (int index = 0; index < rows; ++index) {
        row.y += row_pitch;
        if (index == room - 1 && count > room) {
            canvas.text(engine_.strings("energy.more_items", {{"count", count - index}}), row.corner(), styles::quiet);
        } else {
            draw_event(duel, forecast, forecast.events[index], row);
        }
    }
}

std::string_view DuelPanels::heading_key(bool attacks) const {
    if (two_people_) {
        return attacks ? "versus.attack_on" : "versus.defence_on";
    }
    return attacks ? "bout.your_roll" : "bout.foes_roll";
}

void DuelPanels::draw_event(const BreathDuel& duel, const RoundResult& forecast, const CombatEvent& event,
                            const Rect& area) const {
    const Strings& say = engine_.strings;
    const DuelSide& source_side = duel.sides.at(event.from);
    std::string cause = say("bout.burning");
    if (event.cause == CombatEvent::Cause::table) {
        cause = say("band." + std::string{style_of(forecast.table.band).id} + ".name");
    } else if (event.cause == CombatEvent::Cause::trait) {
        cause = trait_name(say, source_side.trait_in(event.slot));
    }
    const std::string value_text =
        event.kind == CombatEvent::Kind::sleep
            ? ""
            : with_sign(say, event.kind == CombatEvent::Kind::damage ? event.blocked - event.amount : event.amount);
    const bool good = favours(event, duel.chooser);
    // A change to the chooser's own energy has a heart icon.
    const bool own_energy =
        event.to == duel.chooser && (event.kind == CombatEvent::Kind::damage || event.kind == CombatEvent::Kind::heal);
    const std::string_view icon = event.kind == CombatEvent::Kind::damage ? "strike" : icon_of(event);
    Canvas& canvas = engine_.canvas;
    const Point glyph_place{area.right() - 3, area.y + 3};
    if (!good) {
        canvas.sprite(loadout_art_.duel("hostile"), glyph_place);
    }
    canvas.sprite(loadout_art_.mini(own_energy ? "heart" : icon), glyph_place);
    const int width = canvas.text(value_text, {area.right() - 10, area.y},
                                  styles::body.in(good ? colours::lime : colours::coral).flush_right());
    canvas.text(cause, area.corner(),
                styles::body.in(good ? colours::pale : colours::coral).within(area.width - width - 12));
}

std::string_view icon_of(const CombatEvent& event) {
    if (event.kind == CombatEvent::Kind::damage && event.cause != CombatEvent::Cause::table) {
        return event.action != nullptr ? event.action->icon() : "burn";
    }
    const bool weakens = event.kind == CombatEvent::Kind::power && event.to != event.from;
    return weakens ? "weaken" : kind_icons.at(static_cast<std::size_t>(event.kind));
}

bool favours(const CombatEvent& event, int side) {
    return (event.kind == CombatEvent::Kind::shatter ? 1 - event.to : event.from) == side;
}

std::string amount_text(const Strings& say, const CombatEvent& event) {
    const int change = event.kind == CombatEvent::Kind::damage ? event.blocked - event.amount : event.amount;
    if (event.kind == CombatEvent::Kind::damage && change == 0 && event.blocked > 0) {
        return say("bout.blocked", {{"amount", event.blocked}});
    }
    return say("line." + name_of(event.kind, kind_names), {{"signed", with_sign(say, change)}});
}

} // namespace breath
