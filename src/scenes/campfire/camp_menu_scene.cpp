#include "scenes/campfire/camp_menu_scene.hpp"

#include "engine/engine.hpp"
#include "scenes/campfire/camp.hpp"

namespace breath {

CampMenuScene::CampMenuScene(Context& context)
    : CampHostScene(context), effects_(engine().atlases.load("effects")), stage_(engine().atlases.load("stage_camp")) {
    set_sound("camp", "fire");
    stage_.add_backdrop(engine().atlases.load("smoke_boitata"));
    add_camp_effects(stage_, *effects_);
}

} // namespace breath
