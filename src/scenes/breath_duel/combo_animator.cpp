#include "scenes/breath_duel/combo_animator.hpp"

#include <bit>

#include "engine/engine.hpp"

namespace breath {
namespace {

constexpr double flight_seconds = 0.14;
constexpr double beat_seconds = 0.13;
constexpr double omen_seconds = 0.3;
constexpr double linger_seconds = 0.15;
constexpr double text_seconds = 0.9;
constexpr double combo_seconds = 1.2;
constexpr int text_rows = 4;
constexpr int max_note = 11;
constexpr Point combo_place{320, 118};

} // namespace

ComboAnimator::ComboAnimator(Engine& engine, Stage& stage, Arena& arena)
    : engine_(engine), stage_(stage), arena_(arena), atlas_(engine.atlases.load("resonance")) {}

void ComboAnimator::perform(Timeline& timeline, const BreathDuel& duel, std::span<const CombatEvent> events,
                            const std::function<void(const CombatEvent&)>& on_event) {
    std::array<int, 2> rows{};
    for (std::size_t index = 0; index < events.size(); ++index) {
        const CombatEvent& event = events[index];
        const bool opens =
            event.cause == CombatEvent::Cause::trait && (index == 0 || !same_cause(events[index - 1], event));
        if (opens && event.is_from_item()) {
            timeline.then([this, event] { launch(event); }).wait(flight_seconds);
        } else if (opens && event.kind != CombatEvent::Kind::shatter) {
            timeline.then([this, event, &trait = duel.sides.at(event.from).trait_in(event.slot)] {
                arena_.gesture(event.from, "trick");
                const Vector at = event.kind == CombatEvent::Kind::sleep
                                      ? DuelPanels::slot_place(arena_.half(event.to), event.amount)
                                      : arena_.chest(event.to);
                stage_.add_effect(arena_.atlas(event.from).clip("omen"), at, depths::over_panels + 1);
                engine_.audio.play(trait.sound);
            });
            timeline.wait(omen_seconds);
        }
        timeline.then([this, event, on_event, row = rows.at(event.to)++] {
            land(event, row);
            on_event(event);
        });
        timeline.wait(beat_seconds);
    }
    timeline.wait(events.empty() ? 0 : linger_seconds).then([this] { lit_ = {}; });
}

void ComboAnimator::show_blocked(const CombatEvent& event) {
    if (event.blocked > 0) {
        stage_.add_effect(atlas_->clip("guard"), arena_.chest(event.to));
        stage_.float_text(engine_.strings("bout.blocked", {{"amount", event.blocked}}), styles::bold.in(colours::sky),
                          arena_.above(event.to) + Vector{0, 26}, text_seconds);
    }
}

void ComboAnimator::draw(Canvas& canvas, const BothVitals& vitals) const {
    for (const int side : {0, 1}) {
        const Point feet = arena_.feet(side).rounded();
        if (vitals.at(side).burn > 0 && vitals.at(side).energy > 0) {
            canvas.sprite(atlas_->clip("burning"), feet + Point{0, 2});
        }
        if (vitals.at(side).shield > 0 && vitals.at(side).energy > 0) {
            const int reach = 2 * (arena_.chest(side).rounded().x - feet.x) + (arena_.half(side) == 0 ? 10 : -10);
            canvas.sprite(atlas_->clip("shield"), feet + Point{reach, -44}, {.flip = arena_.half(side) == 1});
        }
    }
    if (combo_ > 1 && canvas.clock() < combo_shown_until_) {
        canvas.sprite(atlas_->clip("combo"), combo_place);
        canvas.text(engine_.strings("bout.combo_count", {{"count", combo_}}), combo_place - Point{0, 7},
                    styles::title.centred());
        canvas.text(
            engine_.strings(combo_damage_ > 0 ? "bout.combo_damage" : "bout.combo", {{"damage", combo_damage_}}),
            combo_place + Point{0, 19}, styles::heading.centred());
    }
}

void ComboAnimator::launch(const CombatEvent& event) {
    combo_damage_ = lit_.at(event.from) == 0 ? 0 : combo_damage_;
    lit_.at(event.from) |= slot_bit(event.slot);
    combo_ = std::popcount(lit_.at(event.from));
    combo_shown_until_ = engine_.canvas.clock() + combo_seconds;
    const Entity spark = stage_.add_actor(
        atlas_->clip("spark"), {DuelPanels::slot_place(arena_.half(event.from), event.slot), depths::over_panels});
    stage_.world().set(spark, Lifetime{flight_seconds});
    stage_.send(spark, {{arena_.chest(event.to), flight_seconds, ease_none, 16}});
    stage_.shake(combo_ > 2 ? combo_ - 1 : 0);
    engine_.audio.play(std::string{"note_"}.append(std::to_string(std::min(2 * combo_, max_note))));
}

void ComboAnimator::land(const CombatEvent& event, int row) {
    const std::string name{icon_of(event)};
    stage_.add_effect(atlas_->clip(name), arena_.chest(event.to), depths::in_air, arena_.half(event.to) == 1);
    engine_.audio.play("item_" + name);
    const bool wounds = event.kind == CombatEvent::Kind::damage && event.amount > event.blocked;
    if (wounds) {
        combo_damage_ += event.is_from_item() ? event.amount - event.blocked : 0;
        arena_.flinch(event.to, event.after.at(event.to).energy == 0);
    }
    const TextStyle style =
        wounds ? styles::title : styles::bold.in(favours(event, event.to) ? colours::lime : colours::coral);
    const Vector at = arena_.above(event.to) + Vector{(row % 2 == 0 ? 16.0 : -16.0), 30.0 + 15 * (row % text_rows)};
    stage_.float_text(amount_text(engine_.strings, event), style, at, text_seconds);
}

} // namespace breath
