#pragma once

#include <cstdint>
#include <string_view>

#include "engine/geometry.hpp"
#include "journey/map/grid.hpp"

namespace breath {

// Conversions between map cells and pixels.

inline constexpr int tile = 24;
/// In the order of `Heading`, for the names of clips and strings.
inline constexpr std::array<std::string_view, 4> heading_ids{"north", "south", "west", "east"};

constexpr Point corner_of(Cell cell) {
    return {cell.x * tile, cell.y * tile};
}

/// Where the feet of whoever is on the cell stand.
constexpr Point feet_position(Cell cell) {
    return corner_of(cell) + Point{tile / 2, 17};
}

/// A number below `count` that looks random, but is always the same for that cell and salt.
constexpr int scatter(Cell cell, int salt, int count) {
    auto mixed = static_cast<std::uint32_t>(cell.x) * 0x9E3779B1U + static_cast<std::uint32_t>(cell.y) * 0x85EBCA77U +
                 static_cast<std::uint32_t>(salt) * 0xC2B2AE3DU;
    mixed = (mixed ^ mixed >> 15U) * 0x2C1B3C6DU;
    mixed = (mixed ^ mixed >> 12U) * 0x297A2D39U;
    return static_cast<int>((mixed ^ mixed >> 15U) % static_cast<std::uint32_t>(count));
}

/// An autotile sits on the top left corner of a cell, and is picked by which of the four cells there it covers.
template <typename Covers>
int corner_mask(Cell cell, const Covers& covers) {
    return (covers(cell + Cell{-1, -1}) ? 1 : 0) + (covers(cell + Cell{0, -1}) ? 2 : 0) +
           (covers(cell + Cell{-1, 0}) ? 4 : 0) + (covers(cell) ? 8 : 0);
}

constexpr Point autotile_place(Cell cell) {
    return corner_of(cell) - Point{tile / 2, tile / 2};
}

/// The value at the cell clamped to the grid, so that terrain at an edge continues past it.
template <typename Value>
Value nearest_in(const Grid<Value>& grid, Cell cell) {
    return grid[{std::clamp(cell.x, 0, grid.width - 1), std::clamp(cell.y, 0, grid.height - 1)}];
}

} // namespace breath
