#include "app/director.hpp"

#include "app/launch.hpp"
#include "engine/engine.hpp"
#include "scenes/attract/attract_scene.hpp"
#include "scenes/journey/replay_scene.hpp"
#include "scenes/party/countdown_scene.hpp"
#include "scenes/party/host_scene.hpp"

#include <SDL.h>

#include <algorithm>

namespace breath {
namespace {

constexpr int max_countdown_seconds = 10;

/// Any button at all, whether or not it is bound to an action.
bool is_button_down(const SDL_Event& event) {
    return (event.type == SDL_KEYDOWN && event.key.repeat == 0) || event.type == SDL_CONTROLLERBUTTONDOWN ||
           event.type == SDL_MOUSEBUTTONDOWN;
}

bool is_modifier(const SDL_Event& event) {
    return event.type == SDL_KEYDOWN && event.key.keysym.scancode >= SDL_SCANCODE_LCTRL &&
           event.key.keysym.scancode <= SDL_SCANCODE_RGUI;
}

} // namespace

Director::Director(const Services& services, SettingsStore& settings_store, const std::filesystem::path& folder,
                   const Flags& flags)
    : engine_(services.engine), report_(services.report), guard_(services.engine.window), idle_(flags.idle_seconds),
      countdown_seconds_(std::min(flags.idle_seconds, max_countdown_seconds)),
      sessions_(services, *this, settings_store, folder, flags),
      scenes_(first_scene(flags), [this](const Scene& top) { on_scene_change(top); }) {}

SceneMaker Director::first_scene(const Flags& flags) {
    if (flags.kiosk) {
        guard_.set_locked(true);
    }
    if (flags.mode == Mode::attract) {
        return attract_mode();
    }
    if (flags.replay) {
        Player& guest = sessions_.switch_to_new_guest();
        guest.session().journey.start_replay(*flags.replay);
        return maker<ReplayScene>(std::ref(guest.context()), std::ref(guest.session().journey));
    }
    Player& player = flags.kiosk ? sessions_.switch_to_new_guest() : sessions_.switch_to_owner();
    const Context& context = player.context();
    return context.router.maker_for(first_screen(flags, player.session(), context.notices));
}

void Director::handle(const SDL_Event& event) {
    if (guard_.blocks(event)) {
        return;
    }
    if (event.type == SDL_QUIT || (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE)) {
        closed_ = true;
        return;
    }
    std::optional<InputEvent> input = engine_.input.translate(event);
    const bool accepts_any_button = overlay_ ? counting_down() : in_attract_mode_;
    if (!input && accepts_any_button && is_button_down(event) && !is_modifier(event) && !guard_.shortcut_key_held()) {
        input = Press{Action::confirm};
    }
    if (!input) {
        return;
    }
    if (std::holds_alternative<PadLost>(*input)) {
        scenes_.handle(*input);
    } else {
        idle_.reset();
        dispatch(*input);
    }
}

void Director::dispatch(const InputEvent& event) {
    if (std::holds_alternative<FullscreenShortcut>(event)) {
        if (guard_.locked()) {
            return;
        }
        sessions_.owner().context().toggle_fullscreen();
    }
    const auto* press = std::get_if<Press>(&event);
    if (overlay_) {
        overlay_->handle(event);
        if (counting_down() && overlay_->finished()) {
            close_overlay();
        }
    } else if (!in_attract_mode_) {
        scenes_.handle(event);
    } else if ((press != nullptr && press->repeats == 0) || std::holds_alternative<Click>(event)) {
        engine_.audio.play("confirm");
        start_play(is_press(event, Action::back) ? Screen::duel_for_two : Screen::quick_start);
    }
}

void Director::update(double seconds) {
    // A stick can be held by accident, so repeats do not reset the idle timer.
    for (const Press& press : engine_.input.repeats(seconds)) {
        dispatch(press);
    }
    if (guard_.host_menu_requested(seconds)) {
        open_overlay(KioskOverlay::Kind::host_menu, maker<HostScene>(std::ref(sessions_.owner().context())));
    }
    if (overlay_) {
        overlay_->update(seconds);
        if (overlay_->finished()) {
            close_overlay();
        }
    }
    if (!overlay_) {
        scenes_.update(seconds * engine_.comfort.speed);
        sessions_.release_previous_guest();
    }
    check_idle(seconds);
}

void Director::check_idle(double seconds) {
    idle_.advance(seconds, overlay_ ? counting_down() : scenes_.top().plays_by_itself() || scenes_.changing());
    if (!idle_.expired()) {
        return;
    }
    const auto start_attract_mode = [this] { scenes_.replace_all(attract_mode()); };
    if (overlay_) {
        close_overlay();
    } else if (guard_.locked()) {
        open_overlay(KioskOverlay::Kind::countdown,
                     maker<CountdownScene>(std::ref(engine_), countdown_seconds_, start_attract_mode));
    } else if (scenes_.top().allows_attract_mode()) {
        start_attract_mode();
    }
}

void Director::draw(Canvas& canvas) const {
    scenes_.draw(canvas, !overlay_);
    if (overlay_) {
        overlay_->draw(canvas);
    }
}

void Director::open_overlay(KioskOverlay::Kind kind, const SceneMaker& first) {
    idle_.reset();
    overlay_.emplace(kind, first, [this](const Scene& top) { on_scene_change(top); });
}

void Director::close_overlay() {
    if (!counting_down()) {
        // Applying the settings would turn the rumble back on, and the attract mode needs it off.
        const bool rumble = engine_.comfort.rumble && !in_attract_mode_;
        sessions_.copy_volumes_to_guest();
        engine_.comfort.rumble = rumble;
    }
    overlay_.reset();
    idle_.reset();
    if (!scenes_.changing()) {
        on_scene_change(scenes_.top());
    }
}

void Director::open_kiosk() {
    engine_.window.set_fullscreen(true);
    guard_.set_locked(true);
    scenes_.replace_all(attract_mode());
}

void Director::close_kiosk() {
    guard_.set_locked(false);
    engine_.window.set_fullscreen(sessions_.owner().context().settings_store.current().fullscreen);
    start_play(Screen::title);
}

void Director::start_play(Screen visitor_screen) {
    scenes_.replace_all([this, visitor_screen] {
        in_attract_mode_ = false;
        return guard_.locked() ? sessions_.switch_to_new_guest().context().router.make_scene(visitor_screen)
                               : sessions_.switch_to_owner().context().router.make_scene(Screen::title);
    });
}

SceneMaker Director::attract_mode() {
    return [this] {
        in_attract_mode_ = true;
        Player& guest = sessions_.switch_to_new_guest();
        // The log names each act, but not the winners of the duels and circles in it.
        guest.context().report = [](std::string_view /*fact*/, std::string_view /*value*/) {};
        return std::make_unique<AttractScene>(guest.context(), guest.session().journey, report_,
                                              AttractScene::Act::scores, 0);
    };
}

void Director::on_scene_change(const Scene& top) {
    engine_.input.stop_repeats();
    engine_.input.set_typing(top.wants_text());
    report_("scene", top.name());
}

} // namespace breath
