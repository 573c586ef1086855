#include "scenes/journey/journey_duel_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "journey/bots/computer_opponent.hpp"
#include "journey/formulas.hpp"
#include "journey/quick.hpp"
#include "scenes/common/loadout_scene.hpp"
#include "scenes/common/numbers.hpp"
#include "scenes/common/tooltips.hpp"
#include "scenes/journey/journey_scene.hpp"
#include "session/duel_setup.hpp"

namespace breath {
namespace {

constexpr Rect speech_area{168, 50, 302, 0};
constexpr Rect result_speech_area{130, 274, 370, 0};
constexpr Rect onward_button{255, 330, 130, 22};
constexpr Point reward_tag{320, 105};
constexpr double greeting_seconds = 0.6;

MatchInfo match_info(const Strings& say, const Run& run) {
    const std::string& hero = run.setup.hero->id;
    const std::string& foe = run.duel.value().sides[1].foe->id;
    return {run.land().arena, {cast_name(say, hero), cast_name(say, foe)}, {hero, foe}};
}

/// The run's controller, as a side of the duel.
class HeroController : public DuelController {
public:
    explicit HeroController(JourneyStore& journey) : journey_(journey) {}

    std::optional<DuelMove> next(const BreathDuel& /*duel*/) override {
        const std::optional<Command> command = journey_.controller().next(journey_.run());
        return command ? std::optional{std::get<DuelMove>(*command)} : std::nullopt;
    }
    bool is_person() const override { return journey_.controller().is_person(); }
    void offer(const DuelMove& move) override { journey_.controller().offer(move); }

private:
    JourneyStore& journey_;
};

DuelControllers duel_controllers(JourneyStore& journey) {
    return {std::make_unique<HeroController>(journey),
            std::make_unique<BotController<BreathDuel, DuelMove>>(computer_move)};
}

} // namespace

JourneyDuelScene::JourneyDuelScene(Context& context, JourneyStore& journey)
    : BreathDuelScene(context, journey.run().duel.value(), match_info(context.engine.strings, journey.run()),
                      duel_controllers(journey)),
      journey_(journey),
      proceed_waiter_(journey, [this] { replace_all(after_command(this->context().router, journey_, Proceed{})); }),
      tellers_(engine().atlases.load("tellers")), speech_(engine(), speech_area),
      result_speech_(engine(), result_speech_area) {
    set_sound(foe().boss ? "boss" : "duel", run().land().id);
    if (shown().round == 1 && !shown().winner()) {
        if (foe().boss) {
            engine().audio.play_jingle("boss_entrance");
            timeline().over(arena().gesture(1, "entrance"), [this](double /*gone*/) { stage().shake(1.5); });
        }
        timeline().then([this] {
            speech_.say(arena().atlas(1).clip("portrait"), cast_name(engine().strings, foe().id),
                        say("cast." + foe().id + ".greeting"));
        });
        timeline().wait(run().is_lesson() ? 3 * greeting_seconds : greeting_seconds);
    }
    begin();
}

void JourneyDuelScene::draw(Canvas& canvas) const {
    BreathDuelScene::draw(canvas);
    speech_.draw();
    result_speech_.draw();
    if (finished() && shown().winner() == 0 && !reward().empty()) {
        draw_tag(engine(), reward(), sliding_in(reward_tag), styles::bold.in(colours::lime), screen.width);
    }
}

BreathDuelScene::Played JourneyDuelScene::make_move(const DuelMove& move) {
    speech_.hide();
    Events events = journey_.issue(move);
    return {run().duel.value(), std::move(events.round_result)};
}

SceneMaker JourneyDuelScene::loadout_scene() {
    return loadout_of_run(context(), run());
}

void JourneyDuelScene::on_choosing() {
    if (const std::string key = hint(); !key.empty()) {
        const BreathRules& rules = *shown().rules;
        speech_.hold(portrait_of(*tellers_, *run().teller), teller_name(engine().strings, *run().teller),
                     say("lesson." + key, {{"regain", rules.regain}, {"round", rules.patience}}));
    }
}

void JourneyDuelScene::on_finished(int winner) {
    speech_.hide();
    result_speech_.hold(portrait_of(*tellers_, *run().teller), teller_name(engine().strings, *run().teller),
                        teller_text(engine().strings, run(), winner == 0 ? "victory" : "defeat", foe()));
}

void JourneyDuelScene::advance(double seconds) {
    BreathDuelScene::advance(seconds);
    speech_.advance(seconds);
    result_speech_.advance(seconds);
}

std::vector<Control> JourneyDuelScene::ending_controls() {
    proceed_waiter_.start(timeline());
    const auto on_proceed = [this] { proceed_waiter_.choose(); };
    return {button(onward_button, "journey.onward", "", on_proceed, Look::primary)};
}

const Run& JourneyDuelScene::run() const {
    return journey_.run();
}

/// The key of the hint for the current round, or empty if there is none.
std::string JourneyDuelScene::hint() const {
    const BreathDuel& duel = shown();
    if (run().is_lesson() || is_quick(run())) {
        const int combo = strip().forecast().combo[0];
        if (combo > 1 && duel.round != 2 && duel.round != 3) {
            return "combo";
        }
        if (duel.round == 1) {
            return combo > 0 ? "settle" : strip().cursor() == duel.face ? "blow" : "items";
        }
        constexpr std::array later{"foes_roll", "trick"};
        return duel.round - 2 < std::ssize(later) ? later.at(duel.round - 2) : "";
    }
    if (run().setup.teaching && run().level_index == 1 && duel.round == 1) {
        return "save";
    }
    return duel.round + 2 == duel.rules->patience ? "rage" : "";
}

std::string JourneyDuelScene::reward() const {
    const Strings& strings = engine().strings;
    if (run().facing) {
        return deal_text(strings, run().content->trail.creature_prize, hero_holder(run()));
    }
    const int power = run().level().reward;
    return power > 0 ? say("change.power", {{"signed", with_sign(strings, power)}}) : "";
}

} // namespace breath
