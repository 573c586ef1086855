#pragma once

#include "engine/ui/note_scene.hpp"
#include "engine/world/stage.hpp"
#include "scenes/campfire/wardrobe.hpp"
#include "scenes/common/game_scene.hpp"

namespace breath {

/// The base of the host's set-up and winners screens. It provides the camp backdrop and file exports.
class CampMenuScene : public GameScene {
public:
    void update(double seconds) override { stage_.advance(seconds); }

protected:
    explicit CampMenuScene(Context& context);

    Stage& stage() { return stage_; }
    const Stage& stage() const { return stage_; }
    const Atlas& effects() const { return *effects_; }
    const Clip& face(const Camper& camper) const { return wardrobe_.face(camper.look); }
    const Clip& icon(std::string_view name) const { return icons_->clip(name); }
    /// A button with one of the campfire's own icons.
    Control camp_button(const Rect& area, std::string_view label_key, std::string_view icon_name,
                        std::function<void()> action, Look look = Look::button) const;

    void tell(std::string_view kit_icon, const Message& news, std::vector<Answer> answers = {{"menu.ok"}});
    /// Writes a file, then shows where it is with the string `told_key`, or why it could not be written.
    void export_file(const std::function<std::filesystem::path()>& write, const std::string& told_key);

private:
    SharedAtlas effects_;
    SharedAtlas icons_;
    Wardrobe wardrobe_;
    Stage stage_;
};

} // namespace breath
