#pragma once

#include "scenes/campfire/wardrobe.hpp"
#include "scenes/common/game_scene.hpp"

namespace breath {

/// The base of the host's screens and dialogs. It provides the campfire's icons and faces.
class CampHostScene : public GameScene {
protected:
    explicit CampHostScene(Context& context);

    const Clip& face(const Camper& camper) const { return wardrobe_.face(camper.look); }
    const Clip& icon(std::string_view name) const { return icons_->clip(name); }
    /// A button with one of the campfire's own icons.
    Control camp_button(const Rect& area, std::string_view label_key, std::string_view icon_name,
                        std::function<void()> action, Look look = Look::button) const;

private:
    SharedAtlas icons_;
    Wardrobe wardrobe_;
};

} // namespace breath
