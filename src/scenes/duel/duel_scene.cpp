#include "scenes/duel/duel_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "scenes/common/numbers.hpp"
#include "scenes/common/particles.hpp"
#include "scenes/duel/band_style.hpp"

namespace breath {
namespace {

constexpr Point round_plate{320, 6};
constexpr Point turn_prompt{320, 281};
constexpr Point side_prompts{634, 293};
constexpr Point result_ribbon{320, 56};
constexpr Rect ending_buttons{138, 280, 364, 22};
constexpr int ending_button_width = 118;
constexpr double computer_pause_seconds = 0.2;
constexpr double defeat_seconds = 0.6;
constexpr double rumble_seconds = 0.12;

} // namespace

DuelScene::DuelScene(Context& context)
    : ShowScene(context, "stage_arena", Screen::duel_setup),
      duel_(context.duel.sides[0].fighter, context.duel.sides[1].fighter),
      seats_(context.duel.opponent, engine().input.pads()), arena_(engine(), stage(), effects(), context.duel),
      luck_(engine(), stage(), effects()), bars_{EnergyBar{engine(), 0, context.duel.sides[0], arena_.atlas(0)},
                                                 EnergyBar{engine(), 1, context.duel.sides[1], arena_.atlas(1)}},
      log_(engine(), duel_), hud_(engine().atlases.load("duel_hud")) {
    engine().audio.set_music("duel");
}

void DuelScene::draw(Canvas& canvas) const {
    stage().draw(canvas);
    const int on_turn = awaits_player() ? duel_.attacker() : round_.attacker;
    bars_[0].draw(canvas, on_turn == 0);
    bars_[1].draw(canvas, on_turn == 1);
    draw_round_counter(canvas);
    luck_.draw_track(canvas);
    log_.draw(canvas);
    stage().draw_over_panels(canvas);
    luck_.draw_die_face(canvas);
    if (finished()) {
        draw_result(canvas);
        menu().draw();
    }
}

void DuelScene::draw_prompts(Canvas& /*canvas*/) const {
    std::vector<Prompt> row = prompts();
    if (awaits_player()) {
        const int side = duel_.attacker();
        const std::string player = engine().canvas.font(Face::bold).elided(duel_.fighter(side).name, 90);
        draw_prompt_row(engine(), {{{Action::confirm}, say("duel.roll", {{"name", player}}), seats_.device(side)}},
                        turn_prompt, Align::centre, styles::heading);
        row.erase(row.begin());
    }
    draw_prompt_row(engine(), row, side_prompts, Align::right, styles::quiet);
}

void DuelScene::advance(double seconds) {
    for (EnergyBar& bar : bars_) {
        bar.advance(seconds);
    }
}

void DuelScene::nudge(const Press& press) {
    if (!awaits_player()) {
        ShowScene::nudge(press);
    } else if (seats_.may_roll(duel_.attacker(), press.device)) {
        play_round();
    }
}

void DuelScene::skip_to_result() {
    record_round();
    while (!duel_.winner()) {
        round_ = duel_.play(context().dice.roll());
        round_recorded_ = false;
        record_round();
    }
    luck_.show(round_);
    celebrate();
}

std::vector<Control> DuelScene::ending_controls() {
    Row row{ending_buttons, 5};
    return {link(row.next(ending_button_width), "duel.rematch", "icon_duel", Screen::duel, Look::primary),
            link(row.next(ending_button_width), "duel.change", "", Screen::duel_setup),
            link(row.rest(), "menu.main", "", Screen::title)};
}

bool DuelScene::awaits_player() const {
    return timeline().idle() && !finished();
}

void DuelScene::play_round() {
    round_ = duel_.play(context().dice.roll());
    round_recorded_ = false;
    luck_.perform(timeline(), round_);
    arena_.perform(timeline(), round_, [this] {
        record_round();
        rumble(round_);
    });
    timeline().then([this] { end_round(); });
}

void DuelScene::record_round() {
    if (!std::exchange(round_recorded_, true)) {
        bars_.at(1 - round_.attacker).set_energy(round_.energy_left);
        log_.add(round_);
    }
}

void DuelScene::end_round() {
    calm_down();
    if (duel_.winner()) {
        timeline().wait(defeat_seconds).then([this] { celebrate(); });
    } else if (seats_.is_computer(duel_.attacker())) {
        timeline().wait(computer_pause_seconds).then([this] { play_round(); });
    }
}

void DuelScene::celebrate() {
    const int winner = duel_.winner().value();
    arena_.show_result(winner);
    engine().audio.play_jingle(seats_.is_computer(winner) ? "defeat" : "victory");
    if (!seats_.is_computer(winner)) {
        rain_confetti(stage(), effects());
    }
    context().report("winner", duel_.fighter(winner).name);
    finish();
}

/// Whoever is hit feels it, and both feel a critical.
void DuelScene::rumble(const Round& round) const {
    const double strength = style_of(round.band).rumble;
    for (const int side : {0, 1}) {
        const Device device = seats_.device(side).value_or(engine().input.last_device());
        const bool feels = side != round.attacker || round.band == Band::critical;
        if (strength > 0 && feels && !seats_.is_computer(side) && device.kind == DeviceKind::pad) {
            engine().input.pads().rumble(device.index, strength, rumble_seconds * (1 + 2 * strength));
        }
    }
}

void DuelScene::draw_round_counter(Canvas& canvas) const {
    const std::string number = std::to_string(duel_.rounds_played() + (awaits_player() ? 1 : 0));
    canvas.sprite(hud_->clip("round_plate"), round_plate);
    canvas.text(say("duel.round"), round_plate + Point{0, 6}, styles::quiet.centred());
    canvas.text(number, round_plate + Point{0, 18}, (number.size() > 6 ? styles::body : styles::heading).centred());
}

void DuelScene::draw_result(Canvas& canvas) const {
    const int winner = duel_.winner().value();
    const Point top = sliding_in(result_ribbon);
    const std::string headline = say("result.winner", {{"name", duel_.fighter(winner).name}});
    const int half_width = draw_ribbon(engine(), headline, top, 560) / 2;
    canvas.sprite(hud_->clip("laurel"), top + Point{-half_width - 10, 18});
    canvas.sprite(hud_->clip("laurel"), top + Point{half_width + 10, 18}, {.flip = true});
    const Strings& strings = engine().strings;
    draw_tag(engine(),
             say("duel.summary", {{"round", grouped(strings, duel_.rounds_played())},
                                  {"energy", grouped(strings, duel_.energy(winner))}}),
             top + Point{0, 34}, styles::body, 400);
}

} // namespace breath
