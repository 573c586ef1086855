#include "game/options.hpp"

#include "base/control_names.hpp"

namespace breath {

bool shows(TestSession& session, std::string_view clip) {
    const std::vector<Caption> pictures = session.driver().view().pictures;
    return std::any_of(pictures.begin(), pictures.end(), [clip](const Caption& it) { return it.text == clip; });
}

void open_options(TestSession& session, std::string_view page_key) {
    session.click(session.say("options.name"));
    session.click(session.say(page_key));
}

void ask_to_bind(TestSession& session, Role role) {
    // The table's headings are drawn after the buttons and before the prompts, which may read the same.
    const std::vector<Caption> captions = session.driver().view().captions;
    const std::string action = session.say("controls.action." + id_of(role.action));
    const int x = session.area_of(session.say("controls.scheme." + id_of(role.scheme))).centre().x;
    for (const Caption& caption : captions) {
        if (caption.text == action && caption.area.x < screen.width / 4) {
            session.click(Point{x, caption.area.centre().y});
        }
    }
}

void set_options(TestSession& session, const std::function<void(Settings&)>& edit) {
    session.game().context().change_settings(edit);
}

} // namespace breath
