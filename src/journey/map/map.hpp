#pragma once

#include <optional>

#include "journey/content.hpp"
#include "journey/map/grid.hpp"

namespace breath {

/// Each value is the terrain's letter in a save.
enum class Terrain : char {
    ground = '.',
    path = ':',
    paving = '+',
    bridge = '=',
    /// Stepping stones across the river.
    ford = 'x',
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
inline constexpr std::string_view terrain_letters = ".:+=x~#o^|sfR";

constexpr bool is_open(Terrain terrain) {
    return terrain == Terrain::ground || terrain == Terrain::path || terrain == Terrain::paving ||
           terrain == Terrain::bridge || terrain == Terrain::ford;
}

enum class Fog : char { thick = '#', lifted = '.' };

inline constexpr int max_map_objects = 64;

/// Something on a map.
struct MapObject {
    enum class Kind { item, oil, encounter, creature, chest };

    Kind kind = Kind::oil;
    Cell at;
    /// An item on the ground, or a creature's prize.
    const Item* item = nullptr;
    const Encounter* encounter = nullptr;
    const Foe* foe = nullptr;
    /// A chest opens for an item whose base divides this.
    int number = 0;
    /// Picked up, accepted, opened or gone. It stays in the list, so that indices remain valid.
    bool spent = false;

    /// Whether its cell cannot be stood on. A shrine and a chest stay where they are when they are spent.
    bool is_in_the_way() const;
};
inline constexpr std::array<std::string_view, 5> object_names{"item", "oil", "encounter", "creature", "chest"};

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
    /// The stepping stones bear the multiples of this, and hold a hero who carries a base that divides it. 0 if none.
    int ford = 0;
    bool ford_is_open = false;

    bool seen(Cell cell) const { return fog.at_or(cell, Fog::thick) == Fog::lifted; }
    /// The index of the unspent map object on that cell.
    std::optional<int> object_at(Cell cell) const;
    /// Whether the terrain there would bear the hero.
    bool bears(Cell cell) const {
        const Terrain ground = terrain.at_or(cell, Terrain::thicket);
        return ground == Terrain::ford ? ford_is_open : is_open(ground);
    }
    /// Whether the cell can be stood on.
    bool walkable(Cell cell) const;
    /// Whether a step that way would move the hero, or reach a map object.
    bool leads_somewhere(Heading heading) const {
        return walkable(hero + stride(heading)) || object_at(hero + stride(heading));
    }
};

inline constexpr int unreachable = 9999;

/// The distance in steps from `from` to every cell. A path may end at the gate or a map object that is in the way, but
/// not cross one.
Grid<int> distances_from(const Map& map, Cell from);

/// The first step of a shortest path to the origin of `distances`. Nothing if already there, or if there is no path.
std::optional<Heading> heading_towards(const Map& map, const Grid<int>& distances, Cell from);

/// Lifts the fog as far as the lantern shines.
void reveal_around_hero(Map& map);

} // namespace breath
