#include "scenes/common/show_options_scene.hpp"

#include "base/text.hpp"
#include "data/fields.hpp"
#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "engine/ui/text_entry_scene.hpp"
#include "session/settings_store.hpp"

namespace breath {
namespace {

constexpr Rect show_options_panel{110, 90, 420, 186};
constexpr Rect event_title_row{126, 118, 388, 22};
constexpr Rect projector_row{126, 145, 388, 22};
constexpr Rect projector_help{130, 177, 380, 5 * line_pitch};
constexpr Rect show_options_back{255, 242, 130, 21};

} // namespace

std::string event_title(const Context& context) {
    // The settings file may have been edited by hand.
    return excerpt(context.settings_store.current().event_title, max_name_length);
}

void ShowOptionsScene::draw(Canvas& canvas) const {
    draw_titled_panel(engine(), show_options_panel, say("show.options"));
    canvas.paragraph(say(help_key()), projector_help, styles::quiet);
    menu().draw();
}

std::vector<Control> ShowOptionsScene::controls() {
    const std::string title = event_title(context());
    return {{.id = "show.title",
             .look = Look::field,
             .area = event_title_row,
             .label = say("show.title"),
             .value = title.empty() ? say("show.no_title") : title,
             .verb = "prompt.type",
             .on_confirm = [this] { ask_for_title(); }},
            {.id = "show.projector",
             .look = Look::toggle,
             .area = projector_row,
             .label = say("show.projector"),
             .level = engine().projector.is_open() ? 1 : 0,
             .on_adjust = [this](int) { toggle_projector(); }},
            back_button(show_options_back)};
}

void ShowOptionsScene::ask_for_title() {
    const auto accept = [this](const std::string& typed) {
        if (character_count(composed(trimmed(typed))) > max_name_length) {
            throw InputError({"show.title_too_long", {{"max", max_name_length}}});
        }
        const std::string title = trimmed(typed).empty() ? "" : parse_name(typed);
        context().change_settings([&](Settings& settings) { settings.event_title = title; });
    };
    open(maker<TextEntryScene>(std::ref(engine()), TextRequest{TextRequest::Kind::name, say("show.ask_title"),
                                                               event_title(context()), accept}));
}

void ShowOptionsScene::toggle_projector() {
    Projector& projector = engine().projector;
    try {
        projector.is_open() ? projector.close() : projector.open(say("show.projector_window"));
    } catch (const SystemError& error) {
        explain(error.message());
    }
}

std::string_view ShowOptionsScene::help_key() const {
    if (!engine().projector.is_open()) {
        return "show.help.closed";
    }
    return engine().projector.window().fullscreen() ? "show.help.full_screen" : "show.help.window";
}

} // namespace breath
