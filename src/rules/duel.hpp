#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "rules/dice.hpp"

namespace breath {

constexpr int min_energy = 1;
constexpr int max_energy = 99'999;
constexpr int max_power = 99'999;
/// Items raise an attack's power far past a fighter's own. Up to this, a JSON reader still gets the exact figure.
constexpr std::int64_t max_attack_power = 999'999'999'999'999;
/// Below this power even a critical hit rounds down to nothing.
constexpr int min_harmful_power = 2;

struct Fighter {
    std::string name;
    int energy = 0;
    int power = 0;

    bool operator==(const Fighter&) const = default;
};

enum class Band { miss, normal, lucky, critical };

/// The rolls from `low` to `high`, both included, that fall in a band.
struct BandRange {
    Band band;
    int low;
    int high;
};

/// In the order of `Band`.
inline constexpr std::array<BandRange, 4> bands{{
    {Band::miss, 0, 15},
    {Band::normal, 16, 70},
    {Band::lucky, 71, 96},
    {Band::critical, 97, max_roll},
}};

Band band_of(int roll);
/// The damage table.
std::int64_t attack_damage(Band band, std::int64_t power);
/// The same, for a power of at most `max_power`.
int damage(Band band, int power);

/// Whether at least one of the two can hurt the other.
bool can_finish(const Fighter& first, const Fighter& second);

/// Throws std::invalid_argument unless both are within the limits and can finish a duel.
void require_playable(const Fighter& first, const Fighter& second);

/// One attack. A side is 0 for the first fighter and 1 for the second.
struct Round {
    std::int64_t number = 0; ///< From 1.
    int attacker = 0;
    int roll = 0;
    Band band = Band::miss;
    int damage = 0;      ///< The full damage, even if the defender had less energy than that.
    int energy_left = 0; ///< The defender's.
};

class ClassicDuel {
public:
    ClassicDuel(Fighter first, Fighter second);

    /// Plays the next attack of a duel that has no winner yet.
    Round play(int roll);

    /// The fighter as entered, with full energy.
    const Fighter& fighter(int side) const;
    int energy(int side) const;
    /// The side that attacks next.
    int attacker() const;
    std::int64_t rounds_played() const { return rounds_played_; }
    std::optional<int> winner() const;

private:
    std::array<Fighter, 2> fighters_;
    std::array<int, 2> energy_;
    std::int64_t rounds_played_ = 0;
};

} // namespace breath
