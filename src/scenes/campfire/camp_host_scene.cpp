#include "scenes/campfire/camp_host_scene.hpp"

#include "engine/engine.hpp"

namespace breath {

CampHostScene::CampHostScene(Context& context)
    : GameScene(context), icons_(engine().atlases.load("camp_hud")), wardrobe_(engine().atlases) {}

Control CampHostScene::camp_button(const Rect& area, std::string_view label_key, std::string_view icon_name,
                                   std::function<void()> action, Look look) const {
    Control control = button(area, label_key, "", std::move(action), look);
    control.icon = &icon(icon_name);
    return control;
}

} // namespace breath
