#include "scenes/common/controls_scene.hpp"

#include "base/control_names.hpp"
#include "engine/engine.hpp"
#include "engine/ui/binding_scene.hpp"
#include "engine/ui/decor.hpp"
#include "engine/ui/glyphs.hpp"
#include "engine/ui/note_scene.hpp"
#include "session/settings_store.hpp"

namespace breath {
namespace {

constexpr Rect controls_panel{44, 20, 552, 318};
constexpr Tiles cells{{166, 58, 102, 18}, all_schemes.size(), 2};
constexpr int heading_top = 47;
constexpr Rect labels{60, 0, 98, 0};
constexpr Rect controls_caption{60, 284, 520, line_pitch};
constexpr Tiles controls_buttons{{177, 301, 140, 22}, 2, 6};
constexpr std::size_t cell_count = all_schemes.size() * all_actions.size();

Role role_at(std::size_t cell) {
    return {all_schemes.at(cell % all_schemes.size()), all_actions.at(cell / all_schemes.size())};
}

} // namespace

void ControlsScene::draw(Canvas& canvas) const {
    draw_titled_panel(engine(), controls_panel, say("controls.name"));
    menu().draw();
    const std::optional<Role> focus = focused_role();
    const auto style = [](bool lit) { return lit ? styles::heading : styles::bold.in(colours::silver); };
    for (std::size_t cell = 0; cell < cell_count; ++cell) {
        const Role role = role_at(cell);
        const Rect area = cells[cell];
        if (role.action == all_actions.front()) {
            canvas.text(say("controls.scheme." + id_of(role.scheme)), {area.centre().x, heading_top},
                        style(focus && focus->scheme == role.scheme).centred().within(area.width));
        }
        if (role.scheme == all_schemes.front()) {
            canvas.text(say("controls.action." + id_of(role.action)), {labels.right(), area.y + 5},
                        style(focus && focus->action == role.action).flush_right().within(labels.width));
        }
        const Glyph glyph = glyph_of(engine(), role);
        draw_glyph(engine(), glyph, {area.centre().x - glyph.width(canvas) / 2, area.y + 3});
    }
    const bool swapped = last_swap_ && last_swap_->chosen == focus;
    canvas.paragraph(caption(), controls_caption, (swapped ? styles::body.in(colours::gold) : styles::quiet).centred());
}

std::vector<Control> ControlsScene::controls() {
    std::vector<Control> all;
    for (std::size_t cell = 0; cell < cell_count; ++cell) {
        const Role role = role_at(cell);
        const auto store = [this, role](int control) { rebind(role, control); };
        const auto ask = [this, role, store] { open(maker<BindingScene>(std::ref(engine()), role, store)); };
        all.push_back({.id = "controls." + id_of(role.scheme) + "." + id_of(role.action),
                       .look = Look::field,
                       .area = cells[cell],
                       .verb = "prompt.change",
                       .on_confirm = ask});
    }
    const auto ask_to_reset = [this] {
        open(question(engine(), {"controls.reset_question"}, "controls.reset", [this] { reset(); }));
    };
    all.push_back(button(controls_buttons[0], "controls.reset", "icon_undo", ask_to_reset));
    all.push_back(button(controls_buttons[1], "menu.back", "", [this] { go_back(); }));
    return all;
}

std::optional<Role> ControlsScene::focused_role() const {
    return menu().focus_index() < cell_count ? std::optional{role_at(menu().focus_index())} : std::nullopt;
}

std::string ControlsScene::caption() const {
    const std::optional<Role> focus = focused_role();
    if (!focus) {
        return say("controls.about.swapping");
    }
    if (last_swap_ && last_swap_->chosen == focus) {
        return say("controls.swapped", {{"role", role_name(engine().strings, last_swap_->displaced)}});
    }
    return say("controls.about." + id_of(focus->scheme));
}

void ControlsScene::rebind(Role role, int control) {
    // The table shows the active bindings, which include the swap of confirm and back.
    Bindings bindings = engine().input.bindings();
    const std::optional<Role> displaced = bindings.bind(role, control);
    last_swap_ = displaced ? std::optional{Swap{role, *displaced}} : std::nullopt;
    context().change_settings([&](Settings& next) { next.bindings = bindings.swapped(next.swap_confirm_and_back); });
}

void ControlsScene::reset() {
    last_swap_.reset();
    context().change_settings([](Settings& next) {
        next.bindings = {};
        next.swap_confirm_and_back = false;
    });
}

} // namespace breath
