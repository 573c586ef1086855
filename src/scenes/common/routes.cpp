#include "scenes/common/routes.hpp"

#include "scenes/campfire/campfire_scene.hpp"
#include "scenes/campfire/campfire_setup_scene.hpp"
#include "scenes/duel/duel_scene.hpp"
#include "scenes/duel/duel_setup_scene.hpp"
#include "scenes/energy/energy_setup_scene.hpp"
#include "scenes/energy/tally_scene.hpp"
#include "scenes/menus/title_scene.hpp"

namespace breath {

SceneMaker route(Screen screen_to_show, Context& context) {
    switch (screen_to_show) {
    case Screen::duel_setup:
        return maker<DuelSetupScene>(std::ref(context));
    case Screen::duel:
        return maker<DuelScene>(std::ref(context));
    case Screen::energy_setup:
        return maker<EnergySetupScene>(std::ref(context));
    case Screen::tally:
        return maker<TallyScene>(std::ref(context));
    case Screen::campfire_setup:
        return maker<CampfireSetupScene>(std::ref(context));
    case Screen::campfire:
        return maker<CampfireScene>(std::ref(context));
    case Screen::title:
        break;
    }
    return maker<TitleScene>(std::ref(context));
}

} // namespace breath
