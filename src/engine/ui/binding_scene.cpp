#include "engine/ui/binding_scene.hpp"

#include "base/control_names.hpp"
#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "engine/ui/glyphs.hpp"

namespace breath {
namespace {

constexpr Rect binding_panel{160, 124, 320, 116};
constexpr Point request_place{binding_panel.centre().x, 152};
constexpr Rect socket{268, 170, 104, 23};
constexpr Rect binding_help{176, 202, 288, 2 * line_pitch};

} // namespace

std::string role_name(const Strings& say, Role role) {
    return say("controls.role", {{"action", say("controls.action." + id_of(role.action))},
                                 {"scheme", say("controls.scheme." + id_of(role.scheme))}});
}

BindingScene::BindingScene(Engine& engine, Role role, std::function<void(int)> store)
    : MenuScene(engine), role_(role), store_(std::move(store)) {
    engine.input.listen_for(role.scheme);
}

BindingScene::~BindingScene() {
    engine().input.listen_for(std::nullopt);
}

void BindingScene::draw(Canvas& canvas) const {
    draw_titled_panel(engine(), binding_panel,
                      say(is_keyboard(role_.scheme) ? "controls.press_key" : "controls.press_button"));
    canvas.text(role_name(engine().strings, role_), request_place,
                styles::heading.centred().within(binding_help.width));
    canvas.box(engine().kit("field_focus"), socket);
    const Glyph glyph = glyph_of(engine(), role_);
    draw_glyph(engine(), glyph, socket.centre() - Point{glyph.width(canvas) / 2, glyph_height / 2});
    if (device_missing()) {
        canvas.paragraph(say("controls.missing." + id_of(role_.scheme)), binding_help, styles::warning.centred());
    } else {
        canvas.paragraph(say(refused_ ? "controls.reserved" : "controls.keep"), binding_help,
                         (refused_ ? styles::warning : styles::quiet).centred());
    }
}

bool BindingScene::intercept(const InputEvent& event) {
    if (const auto* captured = std::get_if<ControlCaptured>(&event)) {
        refused_ = control_name(role_.scheme, captured->control).empty();
        engine().audio.play(refused_ ? "error" : "confirm");
        if (!refused_) {
            store_(captured->control);
            close();
        }
    } else if (std::holds_alternative<Click>(event) || std::holds_alternative<PadLost>(event)) {
        close();
    }
    return false;
}

std::vector<Prompt> BindingScene::prompts() const {
    const Device last = engine().input.last_device();
    const bool listened_to = last.kind == DeviceKind::pad
                                 ? engine().input.pads().scheme(last.index) == role_.scheme
                                 : last.kind == DeviceKind::keyboard && is_keyboard(role_.scheme);
    return {
        {{Action::back}, say("prompt.cancel"), listened_to ? std::optional{Device{DeviceKind::mouse}} : std::nullopt}};
}

bool BindingScene::device_missing() const {
    const Pads& pads = engine().input.pads();
    const std::vector<int> slots = pads.connected_slots();
    return !is_keyboard(role_.scheme) &&
           std::none_of(slots.begin(), slots.end(), [&](int slot) { return pads.scheme(slot) == role_.scheme; });
}

} // namespace breath
