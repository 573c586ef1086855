#include "scenes/journey/summary_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "scenes/common/numbers.hpp"
#include "scenes/energy/glade.hpp"
#include "session/duel_setup.hpp"

namespace breath {
namespace {

constexpr Rect summary_panel{190, 30, 340, 274};
constexpr int summary_margin = 26;
constexpr int summary_pitch = 13;
constexpr Rect buttons_row{190, 312, 340, 22};
constexpr Rect quit_replay_button{300, 312, 120, 22};

} // namespace

SummaryScene::SummaryScene(Context& context, JourneyStore& journey)
    : GameScene(context), journey_(journey), loadout_art_(engine()), effects_(engine().atlases.load("effects")),
      hero_(engine().atlases.load(journey.run().setup.hero->id)), stage_(engine().atlases.load("stage_glade")),
      best_yet_(is_best_score(journey.journal(), journey.run())) {
    keep_place_as(Screen::journey);
    populate_glade(stage_, *effects_, *hero_);
    set_sound(journey.run().phase == Phase::won ? "ending" : "glade", "fire");
}

void SummaryScene::draw(Canvas& canvas) const {
    const Strings& strings = engine().strings;
    const Run& run = journey_.run();
    const RunStats& stats = run.stats;
    const bool won = run.phase == Phase::won;
    const int middle = summary_panel.centre().x;
    stage_.draw(canvas);
    draw_titled_panel(engine(), summary_panel, say(won ? "summary.won" : run.over() ? "summary.lost" : "replay.over"));
    canvas.text(outcome(), {middle, summary_panel.y + 26}, styles::body.centred());
    canvas.text(grouped(strings, score_of(run)), {middle, summary_panel.y + 43}, styles::title.centred());
    canvas.text(say(best_yet_ ? "summary.best" : "summary.score"), {middle, summary_panel.y + 62},
                (best_yet_ ? styles::bold.in(colours::lime) : styles::quiet).centred());
    const std::array<std::pair<const char*, std::string>, 9> rows{{
        {"summary.levels", say("summary.of", {{"count", stats.levels}, {"total", run.mode().levels.size()}})},
        {"summary.gathered", grouped(strings, stats.gathered)},
        {"summary.duels", std::to_string(stats.duels_won)},
        {"summary.combo", std::to_string(stats.best_combo)},
        {"summary.best_hit", grouped(strings, stats.best_round)},
        {"duel.power_field", grouped(strings, run.power)},
        {"summary.steps", grouped(strings, stats.steps)},
        {"journey.difficulty", say("difficulty." + run.setup.difficulty->id + ".name")},
        {run.setup.daily ? "summary.daily_seed" : "journey.seed", std::to_string(run.setup.seed)},
    }};
    int y = summary_panel.y + 80;
    for (const auto& [label, value] : rows) {
        canvas.text(say(label), {summary_panel.x + summary_margin, y}, styles::quiet);
        canvas.text(value, {summary_panel.right() - summary_margin, y}, styles::bold.flush_right());
        canvas.fill({summary_panel.x + summary_margin, y + 10, summary_panel.width - 2 * summary_margin, 1},
                    colours::night);
        y += summary_pitch;
    }
    loadout_art_.draw_build(run,
                            {summary_panel.x + 10, y + (run.charms.empty() ? 18 : 4), summary_panel.width - 20, 0});
    menu().draw();
}

std::string SummaryScene::outcome() const {
    const Run& run = journey_.run();
    if (run.phase == Phase::won) {
        return say("summary.crossed", {{"hero", cast_name(engine().strings, run.setup.hero->id)}});
    }
    if (run.phase == Phase::lost) {
        return say("summary.stopped", {{"foe", cast_name(engine().strings, run.duel.value().sides[1].foe->id)},
                                       {"level", run.level_index + 1}});
    }
    return say("replay.unfinished");
}

void SummaryScene::go_back() {
    journey_.replay() != nullptr ? quit() : go_to(Screen::title);
}

std::vector<Control> SummaryScene::controls() {
    if (journey_.replay() != nullptr) {
        const auto on_leave = [this] { quit(); };
        return {button(quit_replay_button, "replay.leave", "", on_leave, Look::primary)};
    }
    const auto show_credits = [this] { go_to(Screen::closing_credits); };
    Row row{buttons_row, 5};
    std::vector<Control> all{link(row.next(118), "journey.new", "", Screen::journey_setup, Look::primary),
                             button(row.next(94), "credits.name", "", show_credits),
                             link(row.rest(), "menu.main", "", Screen::title)};
    all.front().is_exit = all.back().is_exit = true;
    return all;
}

} // namespace breath
