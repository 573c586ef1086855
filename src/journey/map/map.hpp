#pragma once

#include <optional>

#include "journey/content.hpp"
#include "journey/map/grid.hpp"
#include "rules/dice.hpp"

namespace breath {

/// Each value is the terrain's letter in a save.
enum class Terrain : char {
    ground = '.',
    path = ':',
    paving = '+',
    bridge = '=',
    water = '~',
    thicket = '#',
    rock = 'o',
    plateau = '^',
    cliff = '|',
    /// The river on the plateau, and where it goes over the cliff.
    stream = 's',
    fall = 'f',
    /// The stones of the gate.
    ruin = 'R',
};
inline constexpr std::string_view terrain_letters = ".:+=~#o^|sfR";

constexpr bool is_open(Terrain terrain) {
    return terrain == Terrain::ground || terrain == Terrain::path || terrain == Terrain::paving ||
           terrain == Terrain::bridge;
}

enum class Fog : char { thick = '#', lifted = '.' };

/// An item, oil flask, encounter or creature on a map.
struct MapObject {
    enum class Kind { item, oil, encounter, creature };

    Kind kind = Kind::oil;
    Cell at;
    const Item* item = nullptr;
    const Encounter* encounter = nullptr;
    const Foe* foe = nullptr;
    /// The centre of the area that a creature roams.
    Cell home;
    /// Picked up, accepted or beaten. It stays in the list, so that indices remain valid.
    bool spent = false;
};
inline constexpr std::array<std::string_view, 4> object_names{"item", "oil", "encounter", "creature"};

/// One level's map. The terrain is known from the start, but map objects are hidden until the lantern reveals them.
struct Map {
    Grid<Terrain> terrain;
    Grid<Fog> fog;
    Cell hero;
    /// Stepping onto it starts the duel with the guardian.
    Cell gate;
    std::vector<MapObject> objects;
    int oil = 0;
    int full_oil = 0;
    int steps = 0;
    Random creature_rng{0};

    bool seen(Cell cell) const { return fog.at_or(cell, Fog::thick) == Fog::lifted; }
    /// The index of the unspent map object on that cell.
    std::optional<int> object_at(Cell cell) const;
    /// Whether the cell can be stood on. An encounter blocks it until it is spent, and a shrine always does.
    bool walkable(Cell cell) const;
    /// Whether a step that way would move the hero, or reach a map object.
    bool leads_somewhere(Heading heading) const {
        return walkable(hero + stride(heading)) || object_at(hero + stride(heading));
    }
};

inline constexpr int unreachable = 9999;

/// The distance in steps from `from` to every cell. A path may end at the gate or an encounter, but not cross one.
Grid<int> distances_from(const Map& map, Cell from);

/// The first step of a shortest path to the origin of `distances`. Nothing if already there, or if there is no path.
std::optional<Heading> heading_towards(const Map& map, const Grid<int>& distances, Cell from);

/// Lifts the fog as far as the lantern shines.
void reveal_around_hero(Map& map);

} // namespace breath
