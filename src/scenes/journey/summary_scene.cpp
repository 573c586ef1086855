#include "scenes/journey/summary_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "scenes/common/numbers.hpp"
#include "scenes/energy/glade.hpp"
#include "scenes/journey/campaign.hpp"
#include "scenes/menus/credits_scene.hpp"

namespace breath {
namespace {

constexpr Rect panel{190, 30, 340, 274};
constexpr int margin = 26;
constexpr int row_pitch = 15;
constexpr Rect buttons_row{190, 312, 340, 22};

} // namespace

SummaryScene::SummaryScene(Context& context)
    : GameScene(context), gear_(engine()), effects_(engine().atlases.load("effects")),
      hero_(engine().atlases.load(context.campaign.run().setup.hero->id)), stage_(engine().atlases.load("stage_glade")),
      best_yet_(is_best_yet(context.campaign.journal(), context.campaign.run())) {
    keep_place_as(Screen::journey);
    settle_in_glade(stage_, *effects_, *hero_);
    set_sound(context.campaign.run().phase == Phase::won ? "ending" : "glade", "fire");
}

void SummaryScene::draw(Canvas& canvas) const {
    const Strings& strings = engine().strings;
    const Run& run = context().campaign.run();
    const Feats& feats = run.feats;
    const bool won = run.phase == Phase::won;
    const int middle = panel.centre().x;
    stage_.draw(canvas);
    draw_titled_panel(engine(), panel, say(won ? "summary.won" : "summary.lost"));
    const std::string hero = cast_name(strings, run.setup.hero->id);
    canvas.text(won ? say("summary.crossed", {{"hero", hero}})
                    : say("summary.stopped", {{"foe", cast_name(strings, run.bout.value().sides[1].foe->id)},
                                              {"number", run.path.number}}),
                {middle, panel.y + 26}, styles::body.centred());
    canvas.text(grouped(strings, score_of(run)), {middle, panel.y + 43}, styles::title.centred());
    canvas.text(say(best_yet_ ? "summary.best" : "summary.score"), {middle, panel.y + 62},
                (best_yet_ ? styles::bold.in(colours::lime) : styles::quiet).centred());
    const std::array<std::pair<const char*, std::string>, 9> rows{{
        {"summary.levels", say("summary.of", {{"count", feats.levels}, {"total", run.content->steps.size()}})},
        {"summary.gathered", grouped(strings, feats.gathered)},
        {"summary.duels", std::to_string(feats.duels_won)},
        {"summary.combo", std::to_string(feats.best_combo)},
        {"summary.blow", grouped(strings, feats.best_round)},
        {"duel.power_field", grouped(strings, run.power)},
        {"summary.steps", grouped(strings, feats.steps)},
        {"journey.difficulty", say("difficulty." + run.setup.difficulty->id + ".name")},
        {run.setup.daily ? "summary.daily_seed" : "journey.seed", std::to_string(run.setup.seed)},
    }};
    int y = panel.y + 84;
    for (const auto& [label, value] : rows) {
        canvas.text(say(label), {panel.x + margin, y}, styles::quiet);
        canvas.text(value, {panel.right() - margin, y}, styles::bold.flush_right());
        canvas.fill({panel.x + margin, y + 11, panel.width - 2 * margin, 1}, colours::night);
        y += row_pitch;
    }
    const int slots = run.content->trail.belt;
    gear_.draw_slots(run.belt, slots, {middle - (slots - 1) * GearArt::slot_pitch / 2, panel.bottom() - 32});
    menu().draw();
}

std::vector<Control> SummaryScene::controls() {
    const auto show_credits = [this] { replace_all(maker<CreditsScene>(std::ref(context()), Screen::journey)); };
    Row row{buttons_row, 5};
    std::vector<Control> all{link(row.next(118), "journey.new", "", Screen::journey_setup, Look::primary),
                             button(row.next(94), "credits.name", "", show_credits),
                             link(row.rest(), "menu.main", "", Screen::title)};
    all.front().is_exit = all.back().is_exit = true;
    return all;
}

} // namespace breath
