#include "scenes/breath_duel/breath_duel_scene.hpp"

#include "engine/engine.hpp"
#include "journey/duel/reach.hpp"
#include "journey/duel/resolve.hpp"
#include "scenes/common/particles.hpp"
#include "scenes/common/tooltips.hpp"
#include "scenes/duel/scoreboard.hpp"

namespace breath {
namespace {

constexpr Point prompt_place{366, 267};
constexpr Point announcement{320, 150};
constexpr double defeat_seconds = 0.6;
constexpr double trick_seconds = 0.35;
constexpr double move_pause_seconds = 0.35;
constexpr double blow_step_seconds = 0.09;
/// Presses this close together are meant to hurry the animation, so they must not also make a move.
constexpr double tapping_seconds = 0.4;
constexpr double target_radius = 42;

FighterSetup fighter_setup(const BreathDuel& duel, const MatchInfo& info, int side) {
    return {{info.names.at(side), duel.sides.at(side).full_energy, duel.vitals.at(side).power},
            info.characters.at(side)};
}

} // namespace

BreathDuelScene::BreathDuelScene(Context& context, const BreathDuel& duel, const MatchInfo& info,
                                 DuelControllers controllers)
    : ShowScene(context, info.arena, info.setup),
      shown_(duel), fighters_{fighter_setup(duel, info, 0), fighter_setup(duel, info, 1)},
      seats_(info.seats.value_or(Seats{Opponent::computer, engine().input.pads()})),
      versus_(versus_hud(engine(), seats_, fighters_, info.wins)), controllers_(std::move(controllers)),
      loadout_art_(engine()), hud_(engine().atlases.load("duel_hud")),
      foe_icons_(engine().atlases.load(info.characters[1] + "_map")),
      arena_(engine(), stage(), effects(), fighters_, seats_.swapped()),
      die_(engine(), stage()), bars_{EnergyBar{engine(), arena_.half(0), fighters_[0], arena_.atlas(0)},
                                     EnergyBar{engine(), arena_.half(1), fighters_[1], arena_.atlas(1)}},
      strip_(engine(), loadout_art_, seats_.two_people()),
      panels_(engine(), loadout_art_, seats_.two_people(), seats_.swapped()), combo_(engine(), stage(), arena_) {
    show_vitals(duel.vitals);
}

void BreathDuelScene::begin() {
    if (shown_.winner()) {
        die_.show(shown_.face);
        celebrate();
    } else {
        perform_roll(shown_);
    }
}

void BreathDuelScene::draw(Canvas& canvas) const {
    versus_ ? versus_->draw_stage(stage(), arena_, choosing() ? std::optional{shown_.chooser} : std::nullopt)
            : stage().draw(canvas);
    if (!finished()) {
        combo_.draw(canvas, shown_.vitals);
    }
    for (const int side : {0, 1}) {
        bars_.at(side).draw(canvas, (versus_ ? shown_.chooser : shown_.attacker()) == side);
    }
    draw_round_counter(engine(), *hud_, shown_.round);
    if (const std::optional<int> winner = shown_.winner(); finished()) {
        draw_winner_banner(engine(), *hud_, sliding_in(winner_banner_place), fighters_.at(winner.value()).fighter.name,
                           shown_.round, shown_.vitals.at(*winner).energy);
    } else {
        panels_.draw_conditions(shown_, 0);
        panels_.draw_conditions(shown_, 1);
        panels_.draw_items(shown_, previewing_ ? DuelPanels::lit_by(strip_.forecast()) : combo_.lit());
        if (!shown_.sides[1].traits.empty()) {
            panels_.draw_tricks(shown_, foe_icons_->clip("emblem"));
        }
        if (previewing_) {
            panels_.draw_forecast(shown_, strip_.forecast());
        }
        strip_.draw(shown_.vitals.at(shown_.chooser), shown_.sides.at(shown_.chooser).max_breath, previewing_);
    }
    if (versus_) {
        draw_versus();
    }
    die_.draw_shadow(canvas);
    stage().draw_over_panels(canvas);
    die_.draw_face(canvas);
    menu().draw();
}

void BreathDuelScene::draw_versus() const {
    versus_->draw_score(finished() ? shown_.winner() : std::nullopt);
    if (!choosing()) {
        return;
    }
    versus_->draw_marker(arena_, shown_.chooser,
                         shown_.chooser == shown_.attacker() ? "versus.attacks" : "versus.defends");
    if (const std::optional<BreathStrip::Span> reach = strip_.rival_reach()) {
        const int rival = 1 - shown_.chooser;
        strip_.draw_rival_reach(versus_->clip(rival, "reach_cursor"), versus_->colour(rival));
        versus_->draw_reach(rival, reach->low, reach->high);
    }
}

void BreathDuelScene::draw_prompts(Canvas& /*canvas*/) const {
    draw_prompt_row(engine(), prompts(), prompt_place, Align::centre, styles::body, true);
}

std::vector<Prompt> BreathDuelScene::prompts() const {
    const std::optional<Device> device = seats_.device(shown_.chooser);
    if (!choosing()) {
        return finished() ? std::vector<Prompt>{}
                          : std::vector<Prompt>{{{Action::confirm}, say("prompt.hurry"), device}};
    }
    const std::string player = engine().canvas.font(Face::body).elided(fighters_.at(shown_.chooser).fighter.name, 70);
    std::vector<Prompt> row{
        {{Action::left}, versus_ ? say("bout.blow_named", {{"name", player}}) : say("bout.blow"), device},
        {{Action::confirm}, say(shown_.chooses_last() ? "bout.settle" : "bout.pass"), device}};
    const bool by_mouse = device.value_or(engine().input.last_device()).kind == DeviceKind::mouse;
    if (by_mouse) {
        row = {{{Action::confirm}, say("bout.settle_click"), device}};
    }
    if (allows(shown_, {DuelMove::Kind::reroll})) {
        row.push_back(
            {{Action::up},
             say(by_mouse ? "bout.reroll_click" : "bout.reroll", {{"left", shown_.vitals.at(shown_.chooser).rerolls}}),
             device,
             true});
    }
    if (allows(shown_, abilities_.picked(shown_))) {
        const std::string label = abilities_.label(engine().strings, shown_);
        row.push_back(
            {{Action::down}, by_mouse ? say("bout.ability_click", {{"ability", label}}) : label, device, true});
        if (AbilityPicker::has_choice(shown_)) {
            row.push_back({{Action::increase}, say("bout.next_ability"), device, true});
        }
    }
    if (!device || !by_mouse) {
        row.push_back({{Action::skip}, say("kit.name"), device});
    }
    return row;
}

void BreathDuelScene::advance(double seconds) {
    if (previewing_ && timeline().idle()) {
        ask_controller();
    }
    if (choosing()) {
        stop_hurrying();
    }
    for (EnergyBar& bar : bars_) {
        bar.advance(seconds);
    }
}

bool BreathDuelScene::intercept_first(const InputEvent& event) {
    if (is_press(event, Action::skip) && !finished()) {
        open(loadout_scene());
        return true;
    }
    const auto* pressed = std::get_if<Press>(&event);
    const auto* clicked = std::get_if<Click>(&event);
    if (!choosing()) {
        if (clicked != nullptr || is_press(event, Action::confirm)) {
            ready_at_ = engine().canvas.clock() + tapping_seconds;
        }
        return false;
    }
    if (pressed != nullptr) {
        return press(*pressed);
    }
    if (!seats_.may_send(shown_.chooser, event)) {
        return false;
    }
    if (clicked != nullptr) {
        click(clicked->at);
    } else if (const auto* moved = std::get_if<PointerMove>(&event)) {
        blow_to(strip_.number_at(moved->at).value_or(strip_.cursor()));
    } else if (std::holds_alternative<Scroll>(event)) {
        cycle_ability(1);
    } else {
        return false;
    }
    return true;
}

bool BreathDuelScene::press(const Press& press) {
    const bool cycles = press.action == Action::decrease || press.action == Action::increase;
    if (!is_direction(press.action) && press.action != Action::confirm && !cycles) {
        return false;
    }
    if (!seats_.may_act(shown_.chooser, press.device)) {
        return true;
    }
    if (cycles) {
        cycle_ability(press.action == Action::decrease ? -1 : 1);
    } else if (press.action == Action::left || press.action == Action::right) {
        nudge_die(press.action == Action::left ? -1 : 1, press.repeats == 0);
    } else if (press.repeats == 0 && press.action == Action::confirm) {
        attempt({DuelMove::Kind::blow, strip_.cursor()});
    } else if (press.repeats == 0) {
        attempt(press.action == Action::up ? DuelMove{DuelMove::Kind::reroll} : abilities_.picked(shown_));
    }
    return true;
}

void BreathDuelScene::click(Point at) {
    const auto is_on = [at](Vector middle) { return (Vector{at} - middle).length() < target_radius; };
    if (const std::optional<int> number = strip_.number_at(at)) {
        attempt({DuelMove::Kind::blow, *number});
    } else if (const int direction = strip_.arrow_at(at); direction != 0) {
        const int first_in_view = strip_.first();
        while (strip_.first() == first_in_view) {
            nudge_die(direction, false);
        }
    } else if (is_on(Die::home)) {
        attempt({DuelMove::Kind::reroll});
    } else if (is_on(arena_.chest(shown_.chooser))) {
        attempt(abilities_.picked(shown_));
    }
}

void BreathDuelScene::cycle_ability(int step) {
    if (AbilityPicker::has_choice(shown_)) {
        abilities_.cycle(shown_, step);
        engine().audio.play("move");
    }
}

void BreathDuelScene::nudge_die(int direction, bool complain) {
    if (const std::optional<int> next = strip_.beside(direction)) {
        blow_to(*next);
    } else if (complain) {
        engine().audio.play("no_breath");
    }
}

void BreathDuelScene::attempt(const DuelMove& move) {
    const double now = engine().canvas.clock();
    const bool meant = now >= std::exchange(ready_at_, now + tapping_seconds);
    if (meant && allows(shown_, move)) {
        controller().offer(move);
        ask_controller();
    }
}

void BreathDuelScene::blow_to(int number) {
    if (number == strip_.cursor()) {
        return;
    }
    const int direction = number < strip_.cursor() ? -1 : 1;
    strip_.move_to(number);
    die_.tip(number, direction);
    arena_.gesture(shown_.chooser, "blow");
    stage().add_effect(loadout_art_.duel("gust"), Die::home + Point{-22 * direction, -26}, depths::over_panels + 1,
                       direction < 0);
    engine().audio.play("blow");
    ready_at_ = 0;
    if (choosing()) {
        on_choosing();
    }
}

void BreathDuelScene::perform(const DuelMove& move) {
    if (move.kind == DuelMove::Kind::blow) {
        blow_to(move.number);
    }
    previewing_ = false;
    ready_at_ = engine().canvas.clock() + tapping_seconds;
    const Played played = make_move(move);
    controller().on_played();
    const BreathDuel& next = played.duel;
    if (move.kind == DuelMove::Kind::blow) {
        engine().audio.play("lock");
        show_vitals(after_blowing(shown_, move.number));
    } else if (move.kind == DuelMove::Kind::reroll) {
        perform_omen(shown_.chooser, "item_reroll");
        timeline().wait(trick_seconds);
    } else {
        perform_ability(move.number);
    }
    if (played.round_result) {
        perform_round(*played.round_result);
    }
    if (next.winner()) {
        timeline().wait(defeat_seconds).then([this] { celebrate(); });
    } else if (played.round_result || move.kind == DuelMove::Kind::reroll) {
        perform_roll(next);
    } else {
        timeline().then([this, next] { offer_choice(next); });
    }
}

void BreathDuelScene::perform_round(const RoundResult& round_result) {
    arena_.perform(timeline(), round_result.table,
                   [this, table = round_result.table, event = round_result.events.front()] {
                       show_vitals(event.after);
                       combo_.show_blocked(event);
                       seats_.rumble(engine().input, table);
                   });
    combo_.perform(timeline(), shown_, std::span{round_result.events}.subspan(1),
                   [this](const CombatEvent& event) { show_vitals(event.after); });
}

void BreathDuelScene::perform_roll(const BreathDuel& next) {
    timeline().then([this, next] {
        if (next.raging() && !shown_.raging()) {
            stage().float_text(say("bout.enraged"), styles::title.in(colours::coral), announcement, 1.5);
            engine().audio.play("rage");
        }
        shown_ = next;
        show_vitals(next.vitals);
        strip_.clear();
    });
    die_.perform(timeline(), next.rolled);
    perform_tricks(next);
    timeline().then([this, next] { offer_choice(next); });
}

void BreathDuelScene::perform_tricks(const BreathDuel& next) {
    for (const int side : {0, 1}) {
        for (const Trait* trait : traits_shown_at_roll(next, side)) {
            timeline().wait(next.face != next.rolled ? trick_seconds : 0).then([this, side, trait] {
                perform_omen(side, trait->sound);
                stage().float_text(trait_name(engine().strings, *trait), styles::title.in(colours::lilac),
                                   arena_.above(side), 1);
            });
            timeline().wait(trick_seconds);
        }
    }
}

void BreathDuelScene::perform_ability(int index) {
    const AbilityResult result = forecast_ability(shown_, index).value();
    if (result.events.empty()) {
        perform_omen(shown_.chooser, shown_.sides.at(shown_.chooser).trait_in(shown_.abilities()[index].slot).sound);
        timeline().wait(trick_seconds);
    } else {
        combo_.perform(timeline(), shown_, result.events,
                       [this](const CombatEvent& event) { show_vitals(event.after); });
    }
}

void BreathDuelScene::perform_omen(int side, std::string_view sound) {
    arena_.gesture(side, "trick");
    stage().add_effect(arena_.atlas(side).clip("omen"), Die::home, depths::over_panels + 1);
    engine().audio.play(sound);
}

void BreathDuelScene::offer_choice(const BreathDuel& next) {
    shown_ = next;
    die_.show(next.face);
    strip_.open(shown_);
    previewing_ = true;
    if (choosing()) {
        on_choosing();
    }
    ask_controller();
}

void BreathDuelScene::ask_controller() {
    if (const std::optional<DuelMove> move = controller().next(shown_)) {
        controller().is_person() ? perform(*move) : present(*move);
    }
}

void BreathDuelScene::present(const DuelMove& move) {
    timeline().wait(move_pause_seconds);
    const int direction = move.number < shown_.face ? -1 : 1;
    for (int number = shown_.face; move.kind == DuelMove::Kind::blow && number != move.number;) {
        number += direction;
        timeline().then([this, number] { blow_to(number); }).wait(blow_step_seconds);
    }
    timeline().wait(move_pause_seconds).then([this, move] { perform(move); });
}

void BreathDuelScene::show_vitals(const BothVitals& vitals) {
    shown_.vitals = vitals;
    for (const int side : {0, 1}) {
        bars_.at(side).set_energy(vitals.at(side).energy);
        bars_.at(side).set_power(vitals.at(side).power);
    }
}

void BreathDuelScene::celebrate() {
    const int winner = shown_.winner().value();
    arena_.show_result(winner, seats_.is_computer(winner));
    context().report("winner", fighters_.at(winner).fighter.name);
    on_finished(winner);
    finish();
}

} // namespace breath
