#pragma once

#include "data/saves/stored_json.hpp"

// Version 3 of a run came with Spark, Echo, embers and marks. These files convert a run of the rules before. Their
// figures and ids are those of the two versions as they were then, so they must not follow the content.

namespace breath {

void run_2_to_3(Json& run);

/// What the figures of one level are multiplied by, in percent.
struct LevelRates {
    int energy = 100;
    int power = 100;
    int foe_energy = 100;
    int foe_power = 100;
};

/// Reads a member that must be a whole number from 0 to `most`.
int count_in(Json& node, std::string_view key, int most);
/// Multiplies a member, up to `most`. It rounds up, so that nobody who was standing falls.
void rescale(Json& node, std::string_view key, int percent, int most);

/// A guardian's duel goes on with the same shares of energy left, and a creature's becomes a puzzle.
void duel_2_to_3(Json& run, const LevelRates& rates);
/// The map stays. Each creature gets a prize, and a place to stand where it shuts no way.
void map_2_to_3(Json& run);

} // namespace breath
