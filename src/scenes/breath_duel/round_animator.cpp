#include "scenes/breath_duel/round_animator.hpp"

#include "engine/engine.hpp"
#include "scenes/breath_duel/duel_panels.hpp"
#include "scenes/breath_duel/effect_words.hpp"
#include "scenes/common/numbers.hpp"

namespace breath {
namespace {

constexpr double beat_seconds = 0.2;
/// However many events come before the attack, or after it, they take no longer than this.
constexpr double chain_seconds = 0.6;
constexpr double text_seconds = 0.9;
constexpr int text_rows = 4;
constexpr int max_note = 11;

bool joins_attack(const CombatEvent& event) {
    return is_boost(event.kind) && !event.is_stored;
}

} // namespace

RoundAnimator::RoundAnimator(const DuelLook& look, Stage& stage, Arena& arena)
    : look_(look), stage_(stage), arena_(arena), atlas_(look.engine.atlases.load("resonance")) {}

void RoundAnimator::perform_round(Timeline& timeline, const BreathDuel& duel, const RoundResult& round, Point sum_at,
                                  const OnEvent& on_event) {
    sum_at_ = sum_at + duel_camera;
    const std::span events{round.events};
    perform_events(timeline, duel, events.first(round.table_index), on_event);
    const CombatEvent& hit = round.table_event();
    // The figure over the defender is the one that the cell promised.
    Round felt = round.table;
    felt.damage = static_cast<int>(std::min<std::int64_t>(hit.amount - hit.blocked, max_points));
    arena_.perform(timeline, felt, [this, hit, on_event, parried = round.parried] {
        show_defence(hit, parried);
        played_.push_back(hit);
        on_event(hit);
    });
    perform_events(timeline, duel, events.subspan(round.table_index + 1), on_event);
}

void RoundAnimator::perform_events(Timeline& timeline, const BreathDuel& duel, std::span<const CombatEvent> events,
                                   const OnEvent& on_event) {
    const double beat = std::min(beat_seconds, chain_seconds / std::max(static_cast<double>(events.size()), 1.0));
    std::array<int, 2> rows{};
    for (std::size_t index = 0; index < events.size(); ++index) {
        const CombatEvent& event = events[index];
        if (event.is_from_item()) {
            timeline.then([this, event, beat] { launch(event, beat); });
        } else if (event.cause == CombatEvent::Cause::trait && (index == 0 || !same_cause(events[index - 1], event))) {
            timeline.then(
                [this, event, &trait = duel.sides.at(event.from).trait_in(event.slot)] { show_trick(event, trait); });
        } else if (event.cause == CombatEvent::Cause::bite) {
            timeline.then([this] { arena_.gesture(1, "normal"); });
        }
        timeline.wait(beat).then([this, event, on_event, row = joins_attack(event) ? 0 : rows.at(event.to)++] {
            land(event, row);
            played_.push_back(event);
            on_event(event);
        });
    }
}

void RoundAnimator::draw(Canvas& canvas, const BothVitals& vitals) const {
    for (const int side : {0, 1}) {
        const Point feet = arena_.feet(side).rounded() - duel_camera;
        if (vitals.at(side).burn > 0 && vitals.at(side).energy > 0) {
            canvas.sprite(atlas_->clip("burning"), feet + Point{0, 2});
        }
        if (vitals.at(side).shield > 0 && vitals.at(side).energy > 0) {
            const int reach = 2 * (arena_.chest(side).rounded().x - feet.x) + (arena_.half(side) == 0 ? 10 : -10);
            canvas.sprite(atlas_->clip("shield"), feet + Point{reach, -44}, {.flip = arena_.half(side) == 1});
        }
    }
}

void RoundAnimator::launch(const CombatEvent& event, double seconds) {
    const Point from = slot_place(look_, event.from, event.slot) + duel_camera;
    const Entity mote = stage_.add_actor(atlas_->clip("mote"), {from, depths::over_panels});
    stage_.world().set(mote, Lifetime{seconds});
    stage_.send(mote, {{joins_attack(event) ? Vector{sum_at_} : arena_.chest(event.to), seconds, ease_none, 16}});
}

void RoundAnimator::show_trick(const CombatEvent& event, const Trait& trait) {
    // A charm that only adds to the sum needs no more than its place in the chain.
    if (event.kind == CombatEvent::Kind::shatter || (joins_attack(event) && event.from == 0)) {
        return;
    }
    arena_.gesture(event.from, "trick");
    const Vector at = event.kind == CombatEvent::Kind::sleep
                          ? Vector{slot_place(look_, event.to, static_cast<int>(event.amount)) + duel_camera}
                          : arena_.chest(event.to);
    stage_.add_effect(arena_.atlas(event.from).clip("omen"), at, depths::over_panels + 1);
    look_.engine.audio.play(trait.sound);
}

void RoundAnimator::land(const CombatEvent& event, int row) {
    const std::string name{icon_of(event)};
    const Strings& say = look_.engine.strings;
    stage_.add_effect(atlas_->clip(name), arena_.chest(event.to), depths::in_air, arena_.half(event.to) == 1);
    look_.engine.audio.play("item_" + name);
    if (joins_attack(event)) {
        const auto link = static_cast<int>(std::ranges::count_if(played_, joins_attack));
        look_.engine.audio.play(std::string{"note_"}.append(std::to_string(std::min(2 + link, max_note))));
        stage_.shake(std::min(link / 2, 3));
        stage_.float_text(boost_figure(say, event.kind, event.amount), styles::title.in(boost_colour(event.kind)),
                          arena_.chest(event.to) + Vector{link % 2 == 0 ? -28.0 : 28.0, 22.0 - 20 * (link / 2 % 4)},
                          chain_seconds);
        return;
    }
    // What a block stops is told when the attack lands.
    if (event.kind == CombatEvent::Kind::block) {
        return;
    }
    const bool wounds = event.kind == CombatEvent::Kind::damage && event.amount > event.blocked;
    if (wounds) {
        arena_.flinch(event.to, event.after.at(event.to).energy == 0);
    }
    const bool helps = LastingEffect{event.kind, event.to, event.amount}.helps(event.to);
    const TextStyle style = wounds ? styles::title : styles::bold.in(helps ? colours::lime : colours::coral);
    const Vector at = arena_.above(event.to) + Vector{(row % 2 == 0 ? 16.0 : -16.0), 30.0 + 15 * (row % text_rows)};
    stage_.float_text(event_text(say, event), style, at, text_seconds);
}

void RoundAnimator::show_defence(const CombatEvent& hit, bool parried) {
    if (hit.blocked == 0) {
        return;
    }
    const Strings& say = look_.engine.strings;
    stage_.add_effect(atlas_->clip("guard"), arena_.chest(hit.to));
    look_.engine.audio.play("item_guard");
    stage_.float_text(say(parried ? "bout.parried" : "bout.blocked", {{"amount", grouped(say, hit.blocked)}}),
                      styles::bold.in(colours::sky), arena_.chest(hit.to) + Vector{0, 36}, text_seconds);
}

} // namespace breath
