#include "data/saves/formats.hpp"

namespace breath {
namespace {

constexpr std::size_t max_map_side = 128;
constexpr int max_saved_oil = 99'999;
constexpr std::string_view fog_letters = "#.";

/// Serializes a grid as rows of letters.
template <typename Letter>
void serialize(const JsonArchive& archive, Grid<Letter>& grid, std::string_view letters) {
    std::vector<std::string> rows(grid.height);
    grid.for_each_cell([&](Cell cell) { rows[cell.y] += static_cast<char>(grid[cell]); });
    archive.list(rows, max_map_side, [&](const JsonArchive& line, std::string& row) {
        line.text(row);
        require(row.size() == rows.front().size() && row.size() <= max_map_side, "uneven or long rows");
        require(row.find_first_not_of(letters) == std::string::npos, "unknown letter");
    });
    require(!rows.empty(), "no rows");
    grid = {static_cast<int>(rows.front().size()), static_cast<int>(rows.size()), static_cast<Letter>(letters.front())};
    grid.for_each_cell([&](Cell cell) { grid[cell] = static_cast<Letter>(rows[cell.y][cell.x]); });
}

void serialize(const JsonArchive& archive, Cell& cell, const Grid<Terrain>& terrain) {
    archive["x"].number(cell.x, 0, terrain.width - 1);
    archive["y"].number(cell.y, 0, terrain.height - 1);
}

void serialize(const JsonArchive& archive, MapObject& object, const Grid<Terrain>& terrain, const Content& content) {
    archive["kind"].name(object.kind, object_names);
    switch (object.kind) {
    case MapObject::Kind::item:
        archive["id"].entry(object.item, content.items);
        break;
    case MapObject::Kind::encounter:
        archive["id"].entry(object.encounter, content.encounters);
        break;
    case MapObject::Kind::creature:
        archive["id"].entry(object.foe, content.foes);
        archive["prize"].entry(object.item, content.items);
        break;
    case MapObject::Kind::chest:
        archive["number"].number(object.number, 1, max_roll);
        break;
    case MapObject::Kind::oil:
        break;
    }
    serialize(archive["at"], object.at, terrain);
    archive["spent"].flag(object.spent);
}

} // namespace

void serialize(const JsonArchive& archive, Map& map, const Content& content) {
    serialize(archive["terrain"], map.terrain, terrain_letters);
    serialize(archive["fog"], map.fog, fog_letters);
    require(map.fog.width == map.terrain.width && map.fog.height == map.terrain.height, "fog of another size");
    serialize(archive["hero"], map.hero, map.terrain);
    serialize(archive["gate"], map.gate, map.terrain);
    archive["full_oil"].number(map.full_oil, 1, max_saved_oil);
    archive["oil"].number(map.oil, 0, map.full_oil);
    archive["steps"].number(map.steps, 0, max_saved_count);
    archive["ford"].number(map.ford, 0, max_roll);
    archive["ford_is_open"].flag(map.ford_is_open);
    archive["things"].list(map.objects, max_map_objects, [&](const JsonArchive& element, MapObject& object) {
        serialize(element, object, map.terrain, content);
    });
}

} // namespace breath
