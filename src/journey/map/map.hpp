#pragma once

#include <optional>

#include "journey/content.hpp"
#include "journey/map/grid.hpp"
#include "rules/dice.hpp"

namespace breath {

/// Each is the letter that stands for it in a save.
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

/// Something that waits on a map.
struct MapObject {
    enum class Kind { item, oil, encounter, creature };

    Kind kind = Kind::oil;
    Cell at;
    const Item* item = nullptr;
    const Encounter* encounter = nullptr;
    const Foe* foe = nullptr;
    /// Where a creature roams.
    Cell home;
    /// Taken, answered or beaten. It stays in the list, so that indices hold.
    bool spent = false;
};
inline constexpr std::array<std::string_view, 4> object_names{"item", "oil", "encounter", "creature"};

/// One level. The traveller has a chart of its ways from the start, but sees what lies on them only by lantern.
struct Map {
    Grid<Terrain> terrain;
    Grid<Fog> fog;
    Cell hero;
    /// The doorway. To step into it is to meet the guardian.
    Cell gate;
    std::vector<MapObject> objects;
    int oil = 0;
    int full_oil = 0;
    int steps = 0;
    Random creature_rng{0};

    bool seen(Cell cell) const { return fog.at_or(cell, Fog::thick) == Fog::lifted; }
    /// The index of what waits there.
    std::optional<int> object_at(Cell cell) const;
    /// Whether one can stand there. A shrine never leaves, but those who have been answered do.
    bool walkable(Cell cell) const;
    /// Whether a step that way would move the hero, or meet something.
    bool leads_somewhere(Heading heading) const {
        return walkable(hero + stride(heading)) || object_at(hero + stride(heading));
    }
};

inline constexpr int unreachable = 9999;

/// The steps from `from` to every cell. A way may end at the gate or at someone to meet, but does not lead through.
Grid<int> distances_from(const Map& map, Cell from);

/// The first step of a shortest way to where the distances count from; nothing once there, or if there is no way.
std::optional<Heading> way_down(const Map& map, const Grid<int>& distances, Cell from);

/// Lifts the fog as far as the lantern shines.
void look_around(Map& map);

} // namespace breath
