#include "scenes/campfire/camp_host_scene.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "engine/engine.hpp"
#include "engine/platform.hpp"

namespace breath {

CampHostScene::CampHostScene(Context& context)
    : GameScene(context), icons_(engine().atlases.load("camp_hud")), wardrobe_(engine().atlases) {}

Control CampHostScene::camp_button(const Rect& area, std::string_view label_key, std::string_view icon_name,
                                   std::function<void()> action, Look look) const {
    Control control = button(area, label_key, "", std::move(action), look);
    control.icon = &icon(icon_name);
    return control;
}

void CampHostScene::tell(std::string_view kit_icon, const Message& news, std::vector<Answer> answers) {
    open(maker<NoteScene>(std::ref(engine()), "note", kit_icon, engine().strings(news), std::move(answers)));
}

void CampHostScene::export_file(const std::function<std::filesystem::path()>& write, const std::string& told_key) {
    constexpr std::size_t max_path_length = 600;
    try {
        const std::filesystem::path file = write();
        context().report("export", path_to_utf8(file));
        const auto opener = [this](const std::filesystem::path& path) {
            return [this, path] {
                if (!open_on_desktop(path)) {
                    explain(about_file(path, {"files.not_opened"}));
                }
            };
        };
        tell("icon_check",
             {told_key,
              {{"file", path_to_utf8(file.filename())},
               {"folder", excerpt(path_to_utf8(file.parent_path()), max_path_length)}}},
             {{"menu.ok"}, {"camp.open_file", opener(file)}, {"camp.open_folder", opener(file.parent_path())}});
    } catch (const SystemError& error) {
        explain(error.message());
    }
}

} // namespace breath
