#include "scenes/journey/level_tally_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "scenes/common/numbers.hpp"
#include "scenes/journey/journey_scene.hpp"
#include "scenes/journey/new_hero_scene.hpp"

namespace breath {
namespace {

constexpr Point total_tag{560, 334};

EnergySetup setup_of(const Run& run) {
    EnergySetup setup{.level = run.path.number, .items = {}};
    for (const Item* item : run.satchel) {
        MagicItem& added = setup.add_item();
        added.base = item->base;
        added.id = item->id;
    }
    return setup;
}

} // namespace

LevelTallyScene::LevelTallyScene(Context& context, JourneyStore& journey)
    : TallyScene(context, setup_of(journey.run()), journey.run().setup.hero->id, std::nullopt), journey_(journey),
      proceed_waiter_(journey, [this] { replace_all(after_command(this->context().router, journey_, Proceed{})); }) {}

void LevelTallyScene::draw(Canvas& canvas) const {
    TallyScene::draw(canvas);
    const Strings& strings = engine().strings;
    if (finished()) {
        draw_tag(engine(), say("journey.energy_now", {{"energy", grouped(strings, journey_.run().energy)}}), total_tag,
                 styles::bold.in(colours::lime), 150);
    }
}

std::vector<Control> LevelTallyScene::ending_controls() {
    if (const Hero* hero = journey_.take_unlocked(); hero != nullptr && journey_.controller().is_person()) {
        open(maker<NewHeroScene>(std::ref(context()), hero));
    }
    proceed_waiter_.start(timeline());
    const auto on_proceed = [this] { proceed_waiter_.choose(); };
    return {button(first_ending_button, "journey.onward", "", on_proceed, Look::primary)};
}

} // namespace breath
