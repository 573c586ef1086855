#include "game/options.hpp"

#include "base/control_names.hpp"

namespace breath {

bool shows(TestSession& session, std::string_view clip) {
    const std::vector<Caption> pictures = session.driver().view().pictures;
    return std::any_of(pictures.begin(), pictures.end(), [clip](const Caption& it) { return it.text == clip; });
}

void open_options(TestSession& session, std::string_view page_key) {
    session.click("options.name");
    session.click(page_key);
}

void ask_to_bind(TestSession& session, Role role) {
    session.click("controls." + id_of(role.scheme) + "." + id_of(role.action));
}

void set_options(TestSession& session, const std::function<void(Settings&)>& edit) {
    session.game().context().change_settings(edit);
}

} // namespace breath
