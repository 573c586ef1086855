#include "scenes/journey/trail_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "journey/formulas.hpp"
#include "scenes/common/numbers.hpp"
#include "scenes/common/speech.hpp"
#include "scenes/common/tooltips.hpp"
#include "session/duel_setup.hpp"

namespace breath {
namespace {

constexpr Rect first_card{14, 198, 300, 140};
constexpr int card_pitch = 312;
constexpr int path_margin = 12;
constexpr double walk_seconds = 1.1;
constexpr int stops = 12;

} // namespace

TrailScene::TrailScene(Context& context, JourneyStore& journey)
    : JourneyScene(context, journey), map_(engine().atlases.load("stage_trail")),
      hud_(engine().atlases.load("duel_hud")), hero_atlas_(engine().atlases.load(run().setup.hero->id + "_map")),
      stage_(map_),
      hero_(stage_.add_actor(hero_atlas_->clip("walk_side"), {stop_place(run().level_index - 1), depths::in_air + 1})) {
    for (const Path& path : run().fork) {
        guardians_.push_back(engine().atlases.load(path.guardian->id + "_map"));
        max_tallies_.push_back(max_tally(run(), path));
    }
    for (int level_index = 0; level_index < std::ssize(run().mode().levels); ++level_index) {
        const char* ahead = (level_index + 1) % run().mode().levels_per_land() == 0 ? "stop_boss" : "stop";
        stage_.add_actor(map_->clip(level_index == run().level_index  ? "stop_here"
                                    : level_index < run().level_index ? "stop_done"
                                                                      : ahead),
                         {stop_place(level_index), depths::in_air});
    }
    stage_.send(hero_, {{stop_place(run().level_index), walk_seconds}});
    set_sound(run().land().id, run().land().id);
}

void TrailScene::update(double seconds) {
    const bool was_walking = stage_.travelling(hero_);
    stage_.advance(seconds);
    if (was_walking && !stage_.travelling(hero_)) {
        stage_.play(hero_, hero_atlas_->clip("idle_down"));
    }
    follow_controller(seconds);
}

void TrailScene::draw(Canvas& canvas) const {
    stage_.draw(canvas);
    draw_ribbon(engine(), say("land." + run().land().id + ".name"), {screen.centre().x, 2});
    draw_tag(engine(), say("trail.choose"), {screen.centre().x, 36}, styles::body, 370);
    draw_stats({4, 4});
    for (std::size_t path = 0; path < run().fork.size(); ++path) {
        draw_card(canvas, path);
    }
}

std::vector<Control> TrailScene::controls() {
    std::vector<Control> all;
    all.reserve(run().fork.size());
    for (int path = 0; path < std::ssize(run().fork); ++path) {
        all.push_back({.id = "trail.take", .area = card_area(path), .verb = "trail.take", .on_confirm = [this, path] {
                           choose(TakePath{path});
                       }});
    }
    return all;
}

void TrailScene::present(const Command& command) {
    timeline().wait(walk_seconds);
    show_pick(card_area(std::get<TakePath>(command).index), [this, command] { perform(command); });
}

Point TrailScene::stop_place(int level_index) const {
    const int stop = std::max(level_index, 0) * stops / static_cast<int>(run().mode().levels.size());
    return map_->clip("route").point(std::to_string(stop));
}

Rect TrailScene::card_area(std::size_t path) const {
    return first_card.moved({run().fork.size() == 1 ? card_pitch / 2 : static_cast<int>(path) * card_pitch, 0});
}

void TrailScene::draw_card(Canvas& canvas, std::size_t index) const {
    const Strings& strings = engine().strings;
    const Path& path = run().fork[index];
    const Foe& foe = *path.guardian;
    const Vitals vitals = guardian_vitals(run(), path);
    const Rect card = card_area(index);
    const bool focused = index == menu().focus_index();
    canvas.box(engine().kit("panel"), card);

    const int left = card.x + path_margin;
    const int right = card.right() - path_margin;
    canvas.text(say("journey.level", {{"number", path.number}}), {left, card.y + 14},
                focused ? styles::title : styles::title.in(colours::silver));
    canvas.text(say("trail.bases", {{"low", path.bases.low}, {"high", path.bases.high}}), {right, card.y + 12},
                styles::body.flush_right());
    canvas.text(say("trail.pays", {{"energy", grouped(strings, max_tallies_[index])}}), {right, card.y + 24},
                styles::body.in(colours::lime).flush_right());
    canvas.fill({left, card.y + 37, right - left, 1}, colours::shade);

    const Atlas& guardian = *guardians_[index];
    draw_medallion(engine(), *hud_, guardian.clip("portrait"), {left + 20, card.y + 63});
    const int text_left = left + 48;
    const int name_right =
        text_left + canvas.text(cast_name(strings, foe.id), {text_left, card.y + 48}, styles::heading);
    if (foe.boss) {
        canvas.sprite(loadout_art().trail("icon_crown"), {name_right + 10, card.y + 51});
    }
    const int after = loadout_art().draw_icon_text(engine().kit("icon_energy"), grouped(strings, vitals.energy),
                                                   {text_left, card.y + 66});
    loadout_art().draw_icon_text(engine().kit("icon_power"), grouped(strings, vitals.power), {after + 10, card.y + 66});
    const int items = static_cast<int>(foe.items.size());
    loadout_art().draw_slots(foe.items, items, {right - 14 - (items - 1) * LoadoutArt::slot_pitch, card.y + 62});
    const TraitTooltip trick =
        rotating_tooltip(strings, foe_traits(run(), foe), foe_holder(vitals.power), canvas.clock());
    loadout_art().draw_icon_text(guardian.clip("emblem"), trick.name, {left, card.y + 91},
                                 styles::bold.in(colours::lilac));
    canvas.text(trick.timing, {right, card.y + 91}, styles::quiet.flush_right());
    canvas.paragraph(trick.text, {left, card.y + 106, right - left, 2 * line_pitch});
    if (focused) {
        canvas.box(engine().kit("focus_ring"), card.inset(-3));
        canvas.sprite(engine().kit("arrow_down"), {card.centre().x, card.y - 6});
    } else {
        canvas.fill(card, colours::ink.with_alpha(64));
    }
}

} // namespace breath
