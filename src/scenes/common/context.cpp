#include "scenes/common/context.hpp"

#include "engine/engine.hpp"
#include "engine/platform.hpp"
#include "session/settings_store.hpp"

namespace breath {

void Context::apply_settings() const {
    const Settings& settings = settings_store.current();
    engine.audio.set_volumes(1.0 * settings.music_volume / max_volume, 1.0 * settings.effects_volume / max_volume);
    engine.comfort = {.speed = settings.game_speed / 100.0,
                      .reduced_motion = settings.reduced_motion,
                      .shake = settings.shake,
                      .flashes = settings.flashes,
                      .rumble = settings.rumble};
    allow_bluetooth_rumble(settings.rumble);
    engine.window.set_scaling(settings.whole_multiples ? Scaling::whole : Scaling::fill);
    engine.input.set_bindings(settings.bindings.swapped(settings.swap_confirm_and_back));
    engine.input.set_pad_style(settings.pad_glyphs);

    if (const std::string language = resolve_language(settings.language, system_languages());
        language != engine.strings.language()) {
        engine.strings = Strings{language};
    }
}

void Context::change_settings(const std::function<void(Settings&)>& edit) const {
    settings_store.change(edit);
    apply_settings();
}

void Context::toggle_fullscreen() const {
    if (is_visitor()) {
        return;
    }
    // Read the window's state rather than the setting, because the desktop can change it too.
    const bool fullscreen = !engine.window.fullscreen();
    engine.window.set_fullscreen(fullscreen);
    settings_store.change([fullscreen](Settings& settings) { settings.fullscreen = fullscreen; });
}

} // namespace breath
