#include "scenes/explore/explore_scene.hpp"

#include "engine/engine.hpp"
#include "journey/formulas.hpp"
#include "journey/guide.hpp"
#include "journey/quick.hpp"
#include "scenes/common/exchange_scene.hpp"
#include "scenes/common/numbers.hpp"
#include "scenes/common/particles.hpp"
#include "scenes/common/tooltips.hpp"
#include "scenes/explore/meeting_scene.hpp"
#include "scenes/explore/tiling.hpp"
#include "scenes/explore/woods.hpp"
#include "session/duel_setup.hpp"

namespace breath {
namespace {

/// Chosen so that the hero moves a whole number of pixels per update, and the map scrolls smoothly.
constexpr double step_seconds = 8.0 / 60;
/// From rest, a key must be held this much longer before a second step follows, so that a tap is always one step.
constexpr double first_step_pause = 3.0 / 60;
constexpr double bump_seconds = 0.3;
constexpr Rect speech_area{172, 5, 330, 0};
constexpr Point prompt_place{632, 343};
constexpr int oil_margin = 8;
constexpr double text_seconds = 1.1;

int salt_of(const Map& map) {
    return map.gate.x * 131 + map.gate.y * 17 +
           static_cast<int>(std::count(map.terrain.values.begin(), map.terrain.values.end(), Terrain::water));
}

std::string_view footstep_on(Terrain terrain) {
    if (terrain == Terrain::bridge) {
        return "step_bridge";
    }
    return terrain == Terrain::ground ? "step_grass" : "step_path";
}

} // namespace

ExploreScene::ExploreScene(Context& context, JourneyStore& journey)
    : JourneyScene(context, journey), land_(engine().atlases.load("land_" + run().land().id)),
      objects_(engine().atlases.load("map_things")), hero_atlas_(engine().atlases.load(run().setup.hero->id + "_map")),
      tellers_(engine().atlases.load("tellers")), effects_(engine().atlases.load("effects")), stage_(land_),
      landmarks_(place_landmarks(*land_, run().map.terrain, salt_of(run().map))),
      ground_(*land_, run().map.terrain, landmarks_, salt_of(run().map)),
      hero_(stage_.add_actor(hero_atlas_->clip("idle_down"), {feet_position(run().map.hero)})),
      views_(engine(), stage_, *objects_, loadout_art(), run()), fog_(*objects_, run().map),
      hud_(engine(), loadout_art(), *hero_atlas_, *objects_, run()), speech_(engine(), speech_area),
      steering_(engine().input) {
    add_woods(stage_, *land_, run().map, landmarks_, salt_of(run().map));
    stage_.set_camera(camera());
    if (guide() != nullptr) {
        way_.emplace(engine());
    }
    set_sound(run().land().id, run().land().id);
    if (is_quick(run()) && run().map.steps == 0) {
        narrate(say("quick.begin",
                    {{"slots", satchel_size(run())}, {"foe", cast_name(engine().strings, run().path.guardian->id)}}));
    } else if (run().map.steps == 0 && !run().is_lesson()) {
        const int chapter = run().place_in_land();
        narrate(teller_text(engine().strings, run(), "begin_" + std::to_string(chapter), *run().path.guardian));
    }
}

void ExploreScene::on_top() {
    steering_.clear();
    follow_run();
}

void ExploreScene::update(double seconds) {
    busy_seconds_ -= seconds;
    follow_guide();
    if (busy_seconds_ < seconds / 2 && !leaving_ && is_on_top()) {
        if (run().phase == Phase::meeting) {
            face(heading_, "idle");
            open(maker<MeetingScene>(std::ref(context()), std::ref(journey())));
        } else if (run().phase != Phase::explore) {
            leaving_ = true;
            engine().audio.play(run().facing ? "alert" : "gate");
            go_to(Screen::journey);
        } else if (const std::optional<Heading> heading = steering_.next(run().map)) {
            allows(run(), Walk{*heading}) ? choose(Walk{*heading}) : bump(*heading);
        } else if (!follow_controller(seconds) && std::exchange(walking_, false)) {
            face(heading_, "idle");
        }
    }
    stage_.advance(seconds);
    stage_.set_camera(camera());
    views_.settle();
    fog_.advance(run().map, seconds);
    speech_.advance(seconds);
}

void ExploreScene::draw(Canvas& canvas) const {
    const Point hero = stage_.place_of(hero_).rounded() - camera();
    ground_.draw(canvas, camera());
    stage_.draw(canvas);
    fog_.draw(canvas, camera(), hero - Point{0, tile / 2});
    if (way_) {
        way_->draw(camera(), hero, is_led());
    }
    views_.draw_signs(canvas, run(), camera());
    stage_.draw_over_panels(canvas);
    hud_.draw(canvas, run(), hero);
    speech_.draw();
}

void ExploreScene::draw_prompts(Canvas& /*canvas*/) const {
    draw_prompt_row(engine(), prompts(), prompt_place, Align::right, styles::body, true);
}

std::vector<Prompt> ExploreScene::prompts() const {
    std::vector<Prompt> row = JourneyScene::prompts();
    if (is_led()) {
        return row;
    }
    row.insert(row.begin(), allows(run(), SwapItem{0}) ? Prompt{{Action::confirm}, say("explore.swap")}
                                                       : Prompt{{Action::up}, say("explore.walk")});
    return row;
}

bool ExploreScene::intercept(const InputEvent& event) {
    if (JourneyScene::intercept(event)) {
        return true;
    }
    const auto* press = std::get_if<Press>(&event);
    const auto* click = std::get_if<Click>(&event);
    const bool steers = press != nullptr && is_direction(press->action) && press->repeats == 0;
    if (is_led() && (steers || click != nullptr)) {
        guide()->hand_back();
    }
    if (is_led()) {
        return false;
    }
    if (steers) {
        steering_.press(press->action);
    } else if (is_press(event, Action::confirm) && allows(run(), SwapItem{0})) {
        offer_exchange();
    } else if (click != nullptr) {
        const Point at = click->at + camera();
        const Cell cell{at.x / tile, at.y / tile};
        cell == run().map.hero&& allows(run(), SwapItem{0}) ? offer_exchange() : steering_.walk_to(run().map, cell);
    }
    return false;
}

void ExploreScene::present(const Command& command) {
    if (const auto* swap = std::get_if<SwapItem>(&command)) {
        offer_exchange(swap->slot);
    } else {
        perform(command);
    }
}

void ExploreScene::perform(const Command& command) {
    if (const auto* step = std::get_if<Walk>(&command)) {
        walk(step->heading);
    } else {
        issue(command);
        engine().audio.play("pickup");
    }
}

Guide* ExploreScene::guide() const {
    return as_guide(journey().controller());
}

bool ExploreScene::is_led() const {
    return guide() != nullptr && guide()->is_leading();
}

void ExploreScene::follow_guide() {
    if (!std::exchange(was_led_, is_led()) && was_led_) {
        // A direction that is still held must not fight the guide.
        steering_.clear();
        engine().audio.play("shrine");
        narrate(say("quick.led"));
    }
}

void ExploreScene::bump(Heading heading) {
    if (std::exchange(walking_, false) || heading != heading_) {
        engine().audio.play("bump");
    }
    face(heading, "idle");
    if (run().map.hero + stride(heading) == run().map.gate) {
        narrate(say("lesson.gate_shut"));
        busy_seconds_ = bump_seconds;
    }
}

void ExploreScene::walk(Heading heading) {
    const Cell from = run().map.hero;
    const bool had_oil = run().map.oil > 0;
    const Events events = issue(Walk{heading});
    const Map& map = run().map;
    face(heading, map.hero != from ? "walk" : "idle");
    if (map.hero != from) {
        const double seconds = step_seconds + (std::exchange(walking_, true) ? 0 : first_step_pause);
        busy_seconds_ = seconds;
        stage_.send(hero_, {{feet_position(map.hero), seconds}});
        if (map.steps % 2 == 0) {
            stage_.add_effect(objects_->clip("step_dust"), feet_position(from), feet_position(from).y - tile);
            engine().audio.play(footstep_on(map.terrain[map.hero]));
        }
    }
    show(events);
    follow_run();
    if (had_oil && map.oil == 0) {
        engine().audio.play("dark");
        narrate(teller_text(engine().strings, run(), "dark", *run().path.guardian));
    }
}

void ExploreScene::face(Heading heading, std::string_view gait) {
    heading_ = heading;
    const char* view = heading == Heading::north ? "_up" : heading == Heading::south ? "_down" : "_side";
    stage_.world().set(hero_, Sprite{&hero_atlas_->clip(std::string{gait}.append(view)), heading == Heading::west});
}

void ExploreScene::show(const Events& events) {
    const Strings& strings = engine().strings;
    const Vector overhead = feet_position(run().map.hero) - Point{0, 46};
    if (events.darkness > 0) {
        stage_.float_text(with_sign(strings, -events.darkness), styles::bold.in(colours::coral), overhead,
                          text_seconds / 2);
    }
    if (!events.picked_up) {
        return;
    }
    const Item* item = run().map.objects.at(*events.picked_up).item;
    throw_sparkles(stage_, *effects_, overhead + Vector{0, 24}, 14);
    engine().audio.play(item != nullptr ? "pickup" : "oil");
    stage_.float_text(item != nullptr ? trait_name(strings, *item)
                                      : deal_text(strings, run().content->trail.flask, hero_holder(run())),
                      styles::heading, overhead, text_seconds);
}

void ExploreScene::follow_run() {
    views_.follow(run());
    hud_.follow(run());
    if (way_) {
        way_->follow(run());
    }
    if (is_led()) {
        return;
    }
    if (run().is_lesson()) {
        show_lesson_hint();
    } else if (run().map.oil > 0 && run().map.oil <= hud_.steps_to_gate() + oil_margin &&
               !std::exchange(warned_of_oil_, true)) {
        narrate(say("lesson.oil_low"));
    } else if ((run().setup.teaching && run().level_index == 1) || is_quick(run())) {
        if (allows(run(), SwapItem{0}) && !std::exchange(told_of_full_satchel_, true)) {
            narrate(say("lesson.full"));
        } else if (run().map.steps == 2 * oil_margin && !is_quick(run())) {
            narrate(say("lesson.fog", {{"slots", satchel_size(run())}}));
        }
    }
}

void ExploreScene::offer_exchange(std::optional<int> decided) {
    const Item& item = *run().map.objects.at(run().map.object_at(run().map.hero).value()).item;
    Exchange exchange{"exchange.satchel", &item, run().satchel, hero_holder(run())};
    for (int slot = 0; slot < std::ssize(run().satchel); ++slot) {
        exchange.tally_gains.push_back(tally_gain(run(), item, slot));
    }
    exchange.decided = decided;
    exchange.on_pick = [this, decided](int slot) { decided ? perform(SwapItem{slot}) : choose(SwapItem{slot}); };
    open(maker<ExchangeScene>(std::ref(context()), exchange));
}

void ExploreScene::narrate(const std::string& text, bool stays) {
    const Clip& portrait = portrait_of(*tellers_, *run().teller);
    const std::string teller = teller_name(engine().strings, *run().teller);
    stays ? speech_.hold(portrait, teller, text) : speech_.say(portrait, teller, text);
}

/// Shows the lesson's hint for the player's next action.
void ExploreScene::show_lesson_hint() {
    const Strings& strings = engine().strings;
    const Items& satchel = run().satchel;
    const char* key = satchel.empty() ? "lesson.walk" : gate_is_open(run()) ? "lesson.gate" : "lesson.item";
    narrate(say(key, {{"hero", cast_name(strings, run().setup.hero->id)},
                      {"foe", cast_name(strings, run().path.guardian->id)},
                      {"base", satchel.empty() ? 0 : satchel.front()->base},
                      {"level", run().path.number},
                      {"energy", tally_of(run().path.number, satchel)}}),
            true);
}

Point ExploreScene::camera() const {
    const Point size = corner_of({run().map.terrain.width, run().map.terrain.height});
    const Point wanted = stage_.place_of(hero_).rounded() - screen.centre() - Point{0, tile / 2};
    return {std::clamp(wanted.x, 0, std::max(size.x - screen.width, 0)),
            std::clamp(wanted.y, 0, std::max(size.y - screen.height, 0))};
}

} // namespace breath
