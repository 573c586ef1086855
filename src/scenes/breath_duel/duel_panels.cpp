#include "scenes/breath_duel/duel_panels.hpp"

#include "engine/engine.hpp"
#include "journey/duel/tricks.hpp"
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

/// In the order of `CombatEvent::Kind`.
constexpr std::array<std::string_view, 11> kind_names{"damage", "heal",  "shield", "burn",  "breath", "tailwind",
                                                      "reroll", "power", "hush",   "sleep", "shatter"};

int mirrored(int side, int x, int width = 0) {
    return side == 0 ? x : screen.width - x - width;
}

} // namespace

Point DuelPanels::slot_place(int side, int slot) {
    const Point at =
        first_slot + Point{slot % slots_in_row * GearArt::slot_pitch, slot / slots_in_row * GearArt::slot_pitch};
    return {mirrored(side, at.x), at.y};
}

DuelPanels::Lit DuelPanels::lit_by(const RoundResult& forecast) {
    Lit lit{};
    for (const CombatEvent& line : forecast.lines) {
        lit.at(line.from) |= line.cause == CombatEvent::Cause::item ? 1U << static_cast<unsigned>(line.slot) : 0;
    }
    return lit;
}

void DuelPanels::draw_items(const BreathDuel& duel, Lit lit) const {
    for (const int side : {0, 1}) {
        const Items& items = duel.sides.at(side).items;
        for (int slot = 0; slot < std::ssize(items); ++slot) {
            const bool firing = (lit.at(side) >> static_cast<unsigned>(slot) & 1U) != 0;
            const GearArt::Slot awake = firing ? GearArt::Slot::lit : GearArt::Slot::plain;
            gear_.draw_slot(items[slot], slot_place(side, slot),
                            duel.vitals.at(side).sleeps(slot) ? GearArt::Slot::asleep : awake);
        }
    }
}

void DuelPanels::draw_conditions(const BreathDuel& duel, int side) const {
    const Vitals& vitals = duel.vitals.at(side);
    std::vector<std::pair<const Clip*, std::string>> conditions;
    const auto add = [&](Effect effect, int amount) {
        if (amount > 0) {
            conditions.emplace_back(&gear_.glyph(effect), std::to_string(amount));
        }
    };
    add(Effect::breath, duel.blows(1) ? vitals.breath : 0);
    add(Effect::guard, vitals.shield);
    add(Effect::burn, vitals.burn);
    add(Effect::tailwind, vitals.tailwind);
    add(Effect::reroll, vitals.rerolls);
    add(Effect::hush, vitals.hushed);
    if (duel.rages(side)) {
        conditions.emplace_back(&gear_.duel("icon_rage"),
                                engine_.strings("bout.rage", {{"percent", duel.rules->rage}}));
    }
    int x = first_condition.x;
    for (const auto& [icon, figure] : conditions) {
        const int width = engine_.canvas.width(figure, Face::bold) + 22;
        const Rect tag{mirrored(side, x, width), first_condition.y - 3, width, 13};
        engine_.canvas.box(engine_.kit("tag"), tag);
        gear_.draw_figure(*icon, figure, tag.corner() + Point{2, 3});
        x += width + 2;
    }
}

void DuelPanels::draw_trick(const BreathDuel& duel, const Clip& emblem) const {
    Canvas& canvas = engine_.canvas;
    const Strings& say = engine_.strings;
    const Foe& foe = *duel.sides[1].foe;
    const std::string effect = trick_effect(say, foe.trick, duel.vitals[1].power);
    const int width = trick_panel.width - 2 * margin;
    const Rect words{trick_panel.x + margin, trick_panel.y + 22, width, canvas.height(effect, width)};
    const Rect panel{trick_panel.x, trick_panel.y, trick_panel.width, words.bottom() + 36 - trick_panel.y};
    canvas.box(engine_.kit(duel.tricking ? "field_focus" : "field"), panel);
    gear_.draw_figure(emblem, knack_name(say, foe.id), panel.corner() + Point{margin, 8},
                      duel.tricking ? styles::heading : styles::bold.in(colours::lilac));
    canvas.paragraph(effect, words, styles::body.in(duel.tricking ? colours::white : colours::silver));
    for (int ahead = 0; ahead < rounds_ahead; ++ahead) {
        const int round = duel.round + ahead;
        const Rect box{words.x + 1 + ahead * round_pitch, words.bottom(), round_pitch - 1, 30};
        canvas.box(engine_.kit(ahead == 0 ? "button_focus" : "tag"), box);
        if (trick_due(duel, round)) {
            canvas.sprite(emblem, {box.centre().x, box.y + 10});
        }
        canvas.sprite(gear_.duel(round % 2 == 1 ? "mini/strike" : "mini/guard"), {box.centre().x, box.y + 23});
    }
}

void DuelPanels::draw_forecast(const BreathDuel& duel, const RoundResult& forecast) const {
    Canvas& canvas = engine_.canvas;
    const int items = static_cast<int>(duel.sides.at(duel.chooser).items.size());
    const int top = slot_place(0, items - 1).y + 18;
    const int room = (forecast_bottom - top - 2 * margin) / row_pitch - 1;
    const int count = static_cast<int>(forecast.lines.size());
    const int rows = std::min(count, room);
    const Rect panel{mirrored(duel.chooser, forecast_panel.x, forecast_panel.width), top, forecast_panel.width,
                     (rows + 1) * row_pitch + 2 * margin - 2};
    canvas.box(engine_.kit("field"), panel);
    Rect row{panel.x + margin, panel.y + margin, panel.width - 2 * margin, row_pitch};
    canvas.text(engine_.strings(duel.attacker() == duel.chooser ? "bout.your_roll" : "bout.foes_roll",
                                {{"number", forecast.table.roll}}),
                row.corner(), duel.attacker() == duel.chooser ? styles::heading : styles::bold.in(colours::coral));
    for (int index = 0; index < rows; ++index) {
        row.y += row_pitch;
        if (index == room - 1 && count > room) {
            canvas.text(engine_.strings("energy.more_items", {{"count", count - index}}), row.corner(), styles::quiet);
        } else {
            draw_line(duel, forecast, forecast.lines[index], row);
        }
    }
}

void DuelPanels::draw_line(const BreathDuel& duel, const RoundResult& forecast, const CombatEvent& line,
                           const Rect& area) const {
    const Strings& say = engine_.strings;
    const DuelSide& doer = duel.sides.at(line.from);
    std::string cause = say("bout.burning");
    if (line.cause == CombatEvent::Cause::table) {
        cause = say("band." + std::string{style_of(forecast.table.band).id} + ".name");
    } else if (line.cause == CombatEvent::Cause::item) {
        cause = item_name(say, *doer.items.at(line.slot));
    } else if (line.cause != CombatEvent::Cause::burn) {
        cause = knack_name(say, doer.hero != nullptr ? doer.hero->id : doer.foe->id);
    }
    const std::string figure =
        line.kind == CombatEvent::Kind::sleep
            ? ""
            : with_sign(say, line.kind == CombatEvent::Kind::damage ? line.blocked - line.amount : line.amount);
    const bool good = favours(line, duel.chooser);
    // The figure stands beside a heart where it is the chooser's own energy.
    const bool own_energy =
        line.to == duel.chooser && (line.kind == CombatEvent::Kind::damage || line.kind == CombatEvent::Kind::heal);
    const Effect effect = line.kind == CombatEvent::Kind::damage ? Effect::strike : effect_of(duel, line);
    Canvas& canvas = engine_.canvas;
    const Point glyph_place{area.right() - 3, area.y + 3};
    if (!good) {
        canvas.sprite(gear_.duel("hostile"), glyph_place);
    }
    canvas.sprite(gear_.duel(own_energy ? "mini/heart" : "mini/" + name_of(effect, effect_names)), glyph_place);
    const int width = canvas.text(figure, {area.right() - 10, area.y},
                                  styles::body.in(good ? colours::lime : colours::coral).flush_right());
    canvas.text(cause, area.corner(),
                styles::body.in(good ? colours::pale : colours::coral).within(area.width - width - 12));
}

Effect effect_of(const BreathDuel& duel, const CombatEvent& line) {
    switch (line.kind) {
    case CombatEvent::Kind::damage:
        if (line.cause == CombatEvent::Cause::item) {
            const Effect own = duel.sides.at(line.from).items.at(line.slot)->effect;
            return own == Effect::hush ? Effect::strike : own;
        }
        return line.cause == CombatEvent::Cause::burn ? Effect::burn : Effect::strike;
    case CombatEvent::Kind::heal:
        return Effect::heal;
    case CombatEvent::Kind::shield:
    case CombatEvent::Kind::shatter:
        return Effect::guard;
    case CombatEvent::Kind::burn:
        return Effect::burn;
    case CombatEvent::Kind::breath:
        return Effect::breath;
    case CombatEvent::Kind::tailwind:
        return Effect::tailwind;
    case CombatEvent::Kind::reroll:
        return Effect::reroll;
    case CombatEvent::Kind::power:
        return line.to == line.from ? Effect::empower : Effect::weaken;
    case CombatEvent::Kind::hush:
    case CombatEvent::Kind::sleep:
        break;
    }
    return Effect::hush;
}

bool favours(const CombatEvent& line, int side) {
    return (line.kind == CombatEvent::Kind::shatter ? 1 - line.to : line.from) == side;
}

std::string amount_text(const Strings& say, const CombatEvent& line) {
    const int change = line.kind == CombatEvent::Kind::damage ? line.blocked - line.amount : line.amount;
    if (line.kind == CombatEvent::Kind::damage && change == 0 && line.blocked > 0) {
        return say("bout.blocked", {{"amount", line.blocked}});
    }
    return say("line." + name_of(line.kind, kind_names), {{"signed", with_sign(say, change)}});
}

} // namespace breath
