#pragma once

#include "engine/ui/note_scene.hpp"
#include "scenes/campfire/wardrobe.hpp"
#include "scenes/common/game_scene.hpp"

#include <filesystem>

namespace breath {

/// The base of the host's screens and dialogs. It provides the campfire's icons and faces, notes, and file exports.
class CampHostScene : public GameScene {
protected:
    explicit CampHostScene(Context& context);

    const Clip& face(const Camper& camper) const { return wardrobe_.face(camper.look); }
    const Clip& icon(std::string_view name) const { return icons_->clip(name); }
    /// A button with one of the campfire's own icons.
    Control camp_button(const Rect& area, std::string_view label_key, std::string_view icon_name,
                        std::function<void()> action, Look look = Look::button) const;

    void tell(std::string_view kit_icon, const Message& news, std::vector<Answer> answers = {{"menu.ok"}});
    /// Writes a file, then shows where it is with the string `told_key`, or why it could not be written.
    void export_file(const std::function<std::filesystem::path()>& write, const std::string& told_key);

private:
    SharedAtlas icons_;
    Wardrobe wardrobe_;
};

} // namespace breath
