#include "scenes/attract/attract_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/prompts.hpp"
#include "journey/bots/bot.hpp"
#include "journey/content.hpp"
#include "scenes/attract/posters.hpp"
#include "scenes/common/cycled.hpp"
#include "scenes/common/router.hpp"
#include "session/journey_store.hpp"
#include "session/kiosk.hpp"

namespace breath {
namespace {

struct ActInfo {
    std::string_view name;
    double max_seconds;
    /// Where the "press to play" banner covers the least of the act.
    Point banner;
};

/// In the order of `Act`.
constexpr std::array<ActInfo, 6> acts{{{"scores", 7, {320, 314}},
                                       {"explore", 8, {320, 314}},
                                       {"duel", 20, {320, 56}},
                                       {"how-to-play", 16, {320, 314}},
                                       {"tally", 25, {510, 314}},
                                       {"campfire", 30, {510, 314}}}};
/// How long an act's result is shown. The act ends before the result's menu would appear.
constexpr double result_seconds = 0.7;

} // namespace

AttractScene::AttractScene(Context& context, JourneyStore& journey, Report report, Act act, int land)
    : context_(context), journey_(journey), report_(std::move(report)), act_(act), land_(land),
      shown_([this] { return make_act(); }, [](const Scene& /*top*/) {}),
      seconds_left_(acts.at(static_cast<std::size_t>(act)).max_seconds) {
    // Rumble could shake an unattended pad off its table.
    context.engine.comfort.rumble = false;
    report_("attract", acts.at(static_cast<std::size_t>(act)).name);
}

void AttractScene::update(double seconds) {
    // An act stays on its one screen, and ends when the bot leaves it.
    if (shown_.changing()) {
        seconds_left_ = std::min(seconds_left_, seconds);
    } else {
        shown_.update(seconds);
    }
    if (seconds_left_ <= 0) {
        return;
    }
    if (!act_continues()) {
        seconds_left_ = std::min(seconds_left_, result_seconds);
    }
    seconds_left_ -= seconds;
    if (seconds_left_ <= 0) {
        const auto next = static_cast<Act>(cycled(static_cast<int>(act_), 1, acts.size()));
        const int land = cycled(land_, next == Act::scores ? 1 : 0, context_.content.lands.size());
        replace_all(maker<AttractScene>(std::ref(context_), std::ref(journey_), report_, next, land));
    }
}

void AttractScene::draw_prompts(Canvas& canvas) const {
    Engine& engine = context_.engine;
    const bool kiosk = context_.kiosk.is_kiosk();
    const std::string banner = engine.strings(kiosk ? "attract.play" : "attract.wake");
    const int width = canvas.width(banner, Face::title) + 20;
    const auto [middle, top] = acts.at(static_cast<std::size_t>(act_)).banner;
    canvas.box(engine.kit("button_primary"), {middle - width / 2, top - 1, width, 26});
    canvas.text(banner, {middle, top + 4}, styles::title.centred());
    if (kiosk) {
        draw_prompt_row(engine, {{{Action::back}, engine.strings("party.duel")}}, {middle, top + 28}, Align::centre,
                        styles::heading, true);
    }
}

std::unique_ptr<Scene> AttractScene::make_act() {
    switch (act_) {
    case Act::scores:
        return scores_poster(context_);
    case Act::how_to_play:
        return how_to_play_poster(context_);
    case Act::explore:
        journey_.drop_unsaved();
        reach(Phase::explore);
        break;
    case Act::duel:
        reach(Phase::duel);
        break;
    case Act::tally:
        reach(Phase::tally);
        break;
    case Act::campfire:
        reach(Phase::tale);
        break;
    }
    return context_.router.make_scene(Screen::journey);
}

/// Runs the bot up to that phase of the land's last level, starting a new run whenever it loses.
void AttractScene::reach(Phase phase) {
    const Content& content = context_.content;
    const auto reached = [&](const Run& run) {
        return run.land_index() == land_ && run.ends_land() && run.phase == phase && !run.facing;
    };
    while (!journey_.is_unsaved() || !reached(journey_.run())) {
        if (!journey_.is_unsaved() || journey_.run().over()) {
            journey_.start_unsaved({.seed = fresh_seed(context_.dealer),
                                    .hero = &content.heroes.at(land_ % content.heroes.size()),
                                    .difficulty = &content.difficulties.front()});
            journey_.set_controller(bot_controller(planner_bot()));
        } else {
            journey_.issue(journey_.controller().next(journey_.run()).value());
        }
    }
}

bool AttractScene::act_continues() const {
    return act_ == Act::scores || act_ == Act::how_to_play || act_ == Act::explore || shown_.top().plays_by_itself();
}

} // namespace breath
