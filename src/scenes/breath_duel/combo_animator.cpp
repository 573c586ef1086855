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
constexpr int highest_note = 11;
constexpr Point combo_place{320, 118};

} // namespace

ComboAnimator::ComboAnimator(Engine& engine, Stage& stage, Arena& arena)
    : engine_(engine), stage_(stage), arena_(arena), atlas_(engine.atlases.load("resonance")) {}

void ComboAnimator::perform(Timeline& timeline, const BreathDuel& duel, const RoundResult& resolution,
                            const std::function<void(const CombatEvent&)>& on_line) {
    std::array<int, 2> rows{};
    for (std::size_t index = 1; index < resolution.lines.size(); ++index) {
        const CombatEvent& line = resolution.lines[index];
        const bool opens = !same_cause(resolution.lines[index - 1], line);
        if (opens && line.cause == CombatEvent::Cause::item) {
            timeline.then([this, line] { launch(line); }).wait(flight_seconds);
        } else if (opens && line.cause != CombatEvent::Cause::burn && line.kind != CombatEvent::Kind::shatter) {
            const Foe* foe = duel.sides.at(line.from).foe;
            const std::string sound =
                foe != nullptr ? "trick_" + name_of(foe->trick.kind, trick_names) : "item_empower";
            timeline.then([this, line, sound] {
                arena_.gesture(line.from, "trick");
                const Vector at = line.kind == CombatEvent::Kind::sleep ? DuelPanels::slot_place(line.to, line.amount)
                                                                        : arena_.chest(line.to);
                stage_.add_effect(arena_.atlas(line.from).clip("omen"), at, depths::over_panels + 1);
                engine_.audio.play(sound);
            });
            timeline.wait(omen_seconds);
        }
        timeline.then([this, line, on_line, effect = effect_of(duel, line), row = rows.at(line.to)++] {
            land(line, effect, row);
            on_line(line);
        });
        timeline.wait(beat_seconds);
    }
    timeline.wait(resolution.lines.size() > 1 ? linger_seconds : 0).then([this] { lit_ = {}; });
}

void ComboAnimator::show_blocked(const CombatEvent& line) {
    if (line.blocked > 0) {
        stage_.add_effect(atlas_->clip("guard"), arena_.chest(line.to));
        stage_.float_text(engine_.strings("bout.blocked", {{"amount", line.blocked}}), styles::bold.in(colours::sky),
                          arena_.above(line.to) + Vector{0, 26}, text_seconds);
    }
}

void ComboAnimator::draw(Canvas& canvas, const BothVitals& vitals) const {
    for (const int side : {0, 1}) {
        const Point feet = arena_.feet(side).rounded();
        if (vitals.at(side).burn > 0 && vitals.at(side).energy > 0) {
            canvas.sprite(atlas_->clip("burning"), feet + Point{0, 2});
        }
        if (vitals.at(side).shield > 0 && vitals.at(side).energy > 0) {
            const int reach = 2 * (arena_.chest(side).rounded().x - feet.x) + (side == 0 ? 10 : -10);
            canvas.sprite(atlas_->clip("shield"), feet + Point{reach, -44}, {.flip = side == 1});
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

void ComboAnimator::launch(const CombatEvent& line) {

    combo_damage_ = lit_.at(line.from) == 0 ? 0 : combo_damage_;
    lit_.at(line.from) |= 1U << static_cast<unsigned>(line.slot);
    combo_ = std::popcount(lit_.at(line.from));
    combo_shown_until_ = engine_.canvas.clock() + combo_seconds;
    const Entity spark =
        stage_.add_actor(atlas_->clip("spark"), {DuelPanels::slot_place(line.from, line.slot), depths::over_panels});
    stage_.world().set(spark, Lifetime{flight_seconds});
    stage_.send(spark, {{arena_.chest(line.to), flight_seconds, ease_none, 16}});
    stage_.shake(combo_ > 2 ? combo_ - 1 : 0);
    engine_.audio.play(std::string{"note_"}.append(std::to_string(std::min(2 * combo_, highest_note))));
}

void ComboAnimator::land(const CombatEvent& line, Effect effect, int row) {
    const std::string name = name_of(effect, effect_names);
    stage_.add_effect(atlas_->clip(name), arena_.chest(line.to), depths::in_air, line.to == 1);
    engine_.audio.play("item_" + name);
    const bool wounds = line.kind == CombatEvent::Kind::damage && line.amount > line.blocked;
    if (wounds) {
        combo_damage_ += line.cause == CombatEvent::Cause::item ? line.amount - line.blocked : 0;
        arena_.flinch(line.to, line.after.at(line.to).energy == 0);
    }
    const TextStyle style =
        wounds ? styles::title : styles::bold.in(favours(line, line.to) ? colours::lime : colours::coral);
    const Vector at = arena_.above(line.to) + Vector{(row % 2 == 0 ? 16.0 : -16.0), 30.0 + 15 * (row % text_rows)};
    stage_.float_text(amount_text(engine_.strings, line), style, at, text_seconds);
}

} // namespace breath
