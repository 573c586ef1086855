#pragma once

#include "app/player.hpp"
#include "session/settings_store.hpp"

#include <memory>

namespace breath {

/// Holds the owner's session, and the guest's if there is one. A guest is a visitor, the attract mode or a replay.
class SessionManager {
public:
    SessionManager(const Services& services, Kiosk& kiosk, SettingsStore& settings_store,
                   const std::filesystem::path& folder, Flags flags);

    Player& owner() { return owner_; }
    Player& current() { return guest_ ? guest_->player : owner_; }
    const Player& current() const { return guest_ ? guest_->player : owner_; }

    /// An empty language means the owner's.
    Player& switch_to_new_guest(const std::string& language = {});
    Player& switch_to_owner();
    /// Frees the previous guest, whose scenes must be gone by now.
    void release_previous_guest() { previous_guest_.reset(); }
    /// Gives the guest, if there is one, the volumes that the host has just set.
    void copy_volumes_to_guest();

    /// The oldest problem with a saved file that has not been shown.
    std::optional<Message> take_notice();

private:
    /// Starts from a copy of the owner's settings, and saves nothing.
    struct Guest {
        Guest(const Services& services, Kiosk& kiosk, const Settings& settings, const Flags& flags)
            : settings_store(settings), player(services, kiosk, settings_store, std::nullopt, flags) {}

        SettingsStore settings_store;
        Player player;
    };

    Services services_;
    Kiosk& kiosk_;
    Flags flags_;
    Player owner_;
    std::unique_ptr<Guest> guest_;
    std::unique_ptr<Guest> previous_guest_;
    std::uint64_t guest_count_ = 0;
};

} // namespace breath
