#include "app/session_manager.hpp"

#include "app/kiosk_filter.hpp"
#include "app/launch.hpp"
#include "data/saves/folder_lock.hpp"
#include "engine/engine.hpp"
#include "scenes/attract/attract_scene.hpp"
#include "scenes/party/countdown_scene.hpp"
#include "scenes/party/host_scene.hpp"

#include <SDL.h>

namespace breath {
namespace {

constexpr int longest_countdown_seconds = 10;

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

SessionManager::SessionManager(Engine& engine, SettingsStore& settings_store, const std::filesystem::path& folder,
                               Flags flags, Report report)
    : flags_(std::move(flags)), services_{engine, *this, notices_, std::move(report)},
      scores_(folder, "scores", notices_), owner_(services_, settings_store, folder, flags_.kiosk ? Flags{} : flags_),
      scenes_(first_scene(), [this](const Scene& top) { announce(top); }) {
    if (FolderLock::of(folder)->is_lost()) {
        notices_.post({"error.saves.second_copy"});
    }
}

SceneMaker SessionManager::first_scene() {
    if (flags_.kiosk) {
        set_locked(true);
    }
    if (flags_.mode == Mode::attract) {
        return attract();
    }
    Context& context = kiosk_ ? seat_guest() : seat_owner();
    return route(first_screen(flags_, context), context);
}

void SessionManager::handle(const SDL_Event& event) {
    chord_.notice(event);
    if (kiosk_ && turn_away(event, chord_.commanding())) {
        return;
    }
    if (event.type == SDL_QUIT || (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE)) {
        closed_ = true;
        return;
    }
    std::optional<InputEvent> input = services_.engine.input.translate(event);
    const bool watching = shows("attract") || shows("countdown");
    if (!input && watching && is_button_down(event) && !is_modifier(event) && !chord_.commanding()) {
        input = Press{Action::confirm};
    }
    if (!input || std::holds_alternative<PadLost>(*input)) {
        if (input) {
            scenes_.handle(*input);
        }
        return;
    }
    idle_seconds_ = 0;
    pass_on(*input);
}

void SessionManager::pass_on(const InputEvent& event) {
    const auto* press = std::get_if<Press>(&event);
    if (std::holds_alternative<FullscreenShortcut>(event)) {
        if (kiosk_) {
            return;
        }
        owner_.context().toggle_fullscreen();
    }
    if (shows("attract")) {
        if ((press != nullptr && press->repeats == 0) || std::holds_alternative<Click>(event)) {
            services_.engine.audio.play("confirm");
            welcome(is_press(event, Action::back) ? Screen::duel_for_two : Screen::quick_start);
        }
    } else if (!overlay_) {
        scenes_.handle(event);
    } else if (shows("countdown")) {
        uncover();
    } else if (press == nullptr || press->device.kind != DeviceKind::pad) {
        // The pads are in visitors' hands, and the host's menu is not for them.
        overlay_->handle(event);
    }
}

void SessionManager::update(double seconds) {
    // A held stick is no sign of life, so these leave the idle time running.
    for (const Press& press : services_.engine.input.repeats(seconds)) {
        pass_on(press);
    }
    if (chord_.advance(seconds) && kiosk_) {
        cover(maker<HostScene>(std::ref(owner_.context())));
    }
    if (overlay_ && !overlay_->finished()) {
        overlay_->update(seconds);
    }
    if (overlay_ && overlay_->finished()) {
        uncover();
    }
    if (!overlay_) {
        scenes_.update(seconds * services_.engine.comfort.speed);
        departed_.reset();
    }
    watch_idleness(seconds);
}

void SessionManager::watch_idleness(double seconds) {
    const bool busy = overlay_ ? shows("countdown") : scenes_.top().plays_by_itself() || scenes_.changing();
    idle_seconds_ = busy ? 0 : idle_seconds_ + seconds;
    if (idle_seconds_ < flags_.idle_seconds) {
        return;
    }
    if (overlay_) {
        uncover();
    } else if (kiosk_) {
        cover(maker<CountdownScene>(std::ref(services_.engine),
                                    std::min(flags_.idle_seconds, longest_countdown_seconds),
                                    [this] { scenes_.replace_all(attract()); }));
    } else if (shows("title")) {
        scenes_.replace_all(attract());
    }
}

void SessionManager::draw(Canvas& canvas) const {
    scenes_.draw(canvas, !overlay_);
    if (overlay_) {
        canvas.veil();
        overlay_->draw(canvas);
    }
}

void SessionManager::cover(const SceneMaker& overlay) {
    idle_seconds_ = 0;
    overlay_.emplace(overlay, [this](const Scene& top) { announce(top); });
}

void SessionManager::uncover() {
    const bool host_was_here = !shows("countdown");
    overlay_.reset();
    idle_seconds_ = 0;
    if (guest_ && host_was_here) {
        const Settings& hosts = owner_.context().settings_store.current();
        const bool rumble = services_.engine.comfort.rumble && !shows("attract");
        guest_->session.context().change_settings([&](Settings& settings) {
            settings.music_volume = hosts.music_volume;
            settings.effects_volume = hosts.effects_volume;
        });
        services_.engine.comfort.rumble = rumble;
    }
    if (!scenes_.changing()) {
        announce(scenes_.top());
    }
}

std::optional<Message> SessionManager::take_notice() {
    std::optional<Message> notice = owner_.context().settings_store.take_notice();
    notice = notice ? notice : owner_.context().journey.take_notice();
    return notice ? notice : notices_.take();
}

void SessionManager::open_kiosk() {
    services_.engine.window.set_fullscreen(true);
    set_locked(true);
    scenes_.replace_all(attract());
}

void SessionManager::close_kiosk() {
    set_locked(false);
    services_.engine.window.set_fullscreen(owner_.context().settings_store.current().fullscreen);
    welcome(Screen::title);
}

void SessionManager::set_locked(bool locked) {
    kiosk_ = locked;
    services_.engine.window.hold_captive(locked);
}

void SessionManager::welcome(Screen first) {
    scenes_.replace_all(
        [this, first] { return kiosk_ ? route(first, seat_guest())() : route(Screen::title, seat_owner())(); });
}

SceneMaker SessionManager::attract() {
    return [this] {
        Context& context = seat_guest();
        // What the show's duels and circles come to is no news for whoever reads the log.
        context.report = [this](std::string_view fact, std::string_view value) {
            if (fact == "attract") {
                services_.report(fact, value);
            }
        };
        return std::make_unique<AttractScene>(context, AttractScene::Act::scores, 0);
    };
}

Context& SessionManager::seat_guest() {
    // First, so that the guest's set-ups are made in the owner's language.
    owner_.context().apply_settings();
    Flags flags = flags_;
    if (flags.seed) {
        *flags.seed += guests_seated_++;
    }
    departed_ =
        std::exchange(guest_, std::make_unique<Guest>(services_, owner_.context().settings_store.current(), flags));
    return guest_->session.context();
}

Context& SessionManager::seat_owner() {
    departed_ = std::move(guest_);
    owner_.context().apply_settings();
    return owner_.context();
}

void SessionManager::announce(const Scene& top) {
    services_.engine.input.stop_repeats();
    services_.engine.input.set_typing(top.wants_text());
    services_.report("scene", top.name());
}

void SessionManager::change_scores(const std::function<void(HighScores&)>& edit) {
    HighScores changed = scores_.get();
    edit(changed);
    scores_.set(std::move(changed));
}

} // namespace breath
