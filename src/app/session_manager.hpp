#pragma once

#include "app/host_chord.hpp"
#include "app/player_session.hpp"
#include "data/saves/persistent.hpp"
#include "engine/scene_stack.hpp"
#include "scenes/common/routes.hpp"
#include "session/kiosk.hpp"
#include "session/settings_store.hpp"

namespace breath {

/// Decides who is playing: the owner, a visitor to the kiosk, or the attract mode. All input and time pass through it.
class SessionManager : public Kiosk {
public:
    SessionManager(Engine& engine, SettingsStore& settings_store, const std::filesystem::path& folder, Flags flags,
                   Report report);

    void handle(const SDL_Event& event);
    void update(double seconds);
    void draw(Canvas& canvas) const;
    bool finished() const { return closed_ || scenes_.finished(); }
    /// Of whoever is playing.
    const Context& context() const { return (guest_ ? guest_->session : owner_).context(); }
    /// The oldest thing gone wrong with a stored file that has not been told.
    std::optional<Message> take_notice();

    bool is_kiosk() const override { return kiosk_; }
    void open_kiosk() override;
    void close_kiosk() override;
    const HighScores& scores() override { return scores_.get(); }
    void change_scores(const std::function<void(HighScores&)>& edit) override;

private:
    /// A sitting that borrows the owner's settings and keeps nothing.
    struct Guest {
        Guest(const Services& services, const Settings& settings, const Flags& flags)
            : settings_store(settings), session(services, settings_store, std::nullopt, flags) {}

        SettingsStore settings_store;
        PlayerSession session;
    };

    SceneMaker first_scene();
    SceneMaker attract();
    /// In the kiosk a new visitor begins at that screen; outside it the owner is back at the title.
    void welcome(Screen first);
    Context& seat_guest();
    Context& seat_owner();
    void announce(const Scene& top);
    void set_locked(bool locked);

    void pass_on(const InputEvent& event);
    void watch_idleness(double seconds);
    void cover(const SceneMaker& overlay);
    void uncover();
    bool shows(std::string_view scene) const { return (overlay_ ? *overlay_ : scenes_).top().name() == scene; }

    Flags flags_;
    Notices notices_;
    Services services_;
    Persistent<HighScores> scores_;
    PlayerSession owner_;
    std::unique_ptr<Guest> guest_;
    /// The guest before, whose scenes are still being taken down.
    std::unique_ptr<Guest> departed_;
    std::uint64_t guests_seated_ = 0;
    bool kiosk_ = false;
    HostChord chord_;
    double idle_seconds_ = 0;
    bool closed_ = false;
    SceneStack scenes_;
    /// The countdown or the host's menu, under which all else stands still.
    std::optional<SceneStack> overlay_;
};

} // namespace breath
