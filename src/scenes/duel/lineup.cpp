#include "scenes/duel/lineup.hpp"

#include "scenes/common/cycled.hpp"

namespace breath {

std::optional<int> Lineup::player_of(Device device) const {
    if (players_[0].device == device && (!players_[0].ready || players_[1].device != device)) {
        return 0;
    }
    if (players_[1].device == device) {
        return 1;
    }
    return std::nullopt;
}

std::optional<int> Lineup::waiting_alone() const {
    for (const int player : {0, 1}) {
        if (players_.at(player).ready && !players_.at(1 - player).device) {
            return player;
        }
    }
    return std::nullopt;
}

std::optional<int> Lineup::join(Device device) {
    const bool shared = players_[0].device && players_[0].device == players_[1].device;
    const int first_choice = shared || device == Device{DeviceKind::keyboard, keyboard_right} ? 1 : 0;
    for (const int player : {first_choice, 1 - first_choice}) {
        if (!players_.at(player).device || (shared && !players_.at(player).ready)) {
            seat(player, device);
            return player;
        }
    }
    return std::nullopt;
}

void Lineup::share() {
    const int first = waiting_alone().value();
    seat(1 - first, players_.at(first).device.value());
}

void Lineup::move(int player, Action direction) {
    const int rows = (fighters_ + columns_ - 1) / columns_;
    const int step = direction == Action::left || direction == Action::up ? -1 : 1;
    const bool sideways = direction == Action::left || direction == Action::right;
    int pick = players_.at(player).pick;
    do {
        const int row = pick / columns_;
        const int column = pick % columns_;
        pick = sideways ? row * columns_ + cycled(column, step, columns_) : cycled(row, step, rows) * columns_ + column;
    } while (pick >= fighters_ || taken_from(player, pick));
    point(player, pick);
}

void Lineup::point(int player, int fighter) {
    if (!players_.at(player).ready && !taken_from(player, fighter)) {
        players_.at(player).pick = fighter;
    }
}

void Lineup::step_back(int player) {
    if (players_.at(player).ready) {
        players_.at(player).ready = false;
    } else {
        leave(player);
    }
}

void Lineup::leave(int player) {
    players_.at(player) = {.pick = players_.at(player).pick};
}

void Lineup::seat(int player, Device device) {
    Player& joiner = players_.at(player);
    joiner.device = device;
    if (taken_from(player, joiner.pick)) {
        joiner.pick = cycled(joiner.pick, 1, fighters_);
    }
}

bool Lineup::taken_from(int player, int fighter) const {
    const Player& other = players_.at(1 - player);
    return other.device && other.pick == fighter;
}

} // namespace breath
