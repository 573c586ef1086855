#include "rules/duel.hpp"

#include <algorithm>
#include <utility>

#include "rules/require.hpp"

namespace breath {
namespace {

int checked_side(int side) {
    require(side == 0 || side == 1, "a side is 0 or 1");
    return side;
}

} // namespace

Band band_of(int roll) {
    require(roll >= 0 && roll <= max_roll, "roll out of range");
    return std::find_if(bands.begin(), bands.end(), [&](const BandRange& range) { return roll <= range.high; })->band;
}

// A lucky hit is 20% more than a third, and a critical twice a third. Each is one fraction, so it rounds down once.
std::int64_t attack_damage(Band band, std::int64_t power) {
    require(power >= 0 && power <= max_attack_power, "power out of range");
    switch (band) {
    case Band::normal:
        return power / 3;
    case Band::lucky:
        return power * 2 / 5;
    case Band::critical:
        return power * 2 / 3;
    case Band::miss:
        break;
    }
    return 0;
}

int damage(Band band, int power) {
    require(power <= max_power, "power out of range");
    return static_cast<int>(attack_damage(band, power));
}

bool can_finish(const Fighter& first, const Fighter& second) {
    return std::max(first.power, second.power) >= min_harmful_power;
}

void require_playable(const Fighter& first, const Fighter& second) {
    for (const Fighter* fighter : {&first, &second}) {
        require(fighter->energy >= min_energy && fighter->energy <= max_energy, "energy out of range");
        require(fighter->power >= 0 && fighter->power <= max_power, "power out of range");
    }
    require(can_finish(first, second), "neither fighter can hurt the other");
}

ClassicDuel::ClassicDuel(Fighter first, Fighter second)
    : fighters_{std::move(first), std::move(second)}, energy_{fighters_[0].energy, fighters_[1].energy} {
    require_playable(fighters_[0], fighters_[1]);
}

Round ClassicDuel::play(int roll) {
    require(!winner(), "the duel is over");
    const int side = attacker();
    const Band band = band_of(roll);
    const int dealt = damage(band, fighters_[side].power);
    int& defender_energy = energy_[1 - side];
    defender_energy = std::max(0, defender_energy - dealt);
    ++rounds_played_;
    return {rounds_played_, side, roll, band, dealt, defender_energy};
}

const Fighter& ClassicDuel::fighter(int side) const {
    return fighters_[checked_side(side)];
}

int ClassicDuel::energy(int side) const {
    return energy_[checked_side(side)];
}

int ClassicDuel::attacker() const {
    return static_cast<int>(rounds_played_ % 2);
}

std::optional<int> ClassicDuel::winner() const {
    if (energy_[0] > 0 && energy_[1] > 0) {
        return std::nullopt;
    }
    return energy_[0] > 0 ? 0 : 1;
}

} // namespace breath
