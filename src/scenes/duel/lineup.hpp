#pragma once

#include "base/action.hpp"
#include "base/device.hpp"

#include <array>
#include <optional>

namespace breath {

/// Who has joined a duel for two, and where each cursor is in the grid of fighters. The two never share a fighter.
class Lineup {
public:
    struct Player {
        std::optional<Device> device;
        int pick = 0;
        bool ready = false;
    };

    Lineup(const std::array<Player, 2>& players, int fighters, int columns)
        : players_(players), fighters_(fighters), columns_(columns) {}

    const Player& operator[](int player) const { return players_.at(player); }
    bool empty() const { return !players_[0].device && !players_[1].device; }
    bool ready() const { return players_[0].ready && players_[1].ready; }
    /// The player whose cursor the device moves. A shared device moves one, then the other.
    std::optional<int> player_of(Device device) const;
    /// The player who is ready while the other place is still free, and so may share a device.
    std::optional<int> waiting_alone() const;

    /// Returns the device's player, if there is a place. It may take one that a shared device has not finished with.
    std::optional<int> join(Device device);
    /// Gives the free place to the device of the player who is waiting alone.
    void share();
    void move(int player, Action direction);
    void point(int player, int fighter);
    void set_ready(int player) { players_.at(player).ready = true; }
    /// Undoes being ready, or else leaves.
    void step_back(int player);
    void leave(int player);

private:
    void seat(int player, Device device);
    bool taken_from(int player, int fighter) const;

    std::array<Player, 2> players_;
    int fighters_;
    int columns_;
};

} // namespace breath
