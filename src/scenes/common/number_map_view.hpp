#pragma once

#include <optional>

#include "engine/input/event.hpp"
#include "journey/number_map.hpp"
#include "scenes/common/loadout_art.hpp"

namespace breath {

/// What to bring out on a map of numbers.
struct MapHighlights {
    /// The map before a change. Each number then shows whether it rises or falls.
    const NumberMap* before = nullptr;
    /// The number whose sum is written out. Without one, it is the number that changes most, or else the best.
    std::optional<int> number;
    /// The item whose numbers are ringed.
    std::optional<int> slot;
};

/// The 101 numbers in rows of ten, each as hot as its damage.
class NumberMapView {
public:
    /// It has the same place on every screen, so that only its numbers change from one to the next.
    static constexpr Rect panel{400, 4, 236, 268};
    /// The rest of the screen above the prompts: to its left, and under it.
    static constexpr Rect beside{4, 4, 392, 336};
    static constexpr Rect below{400, 274, 236, 66};
    static constexpr Point grid_corner = panel.corner() + Point{8, 8};
    static constexpr int grid_width = 220;

    NumberMapView(Engine& engine, const LoadoutArt& art) : engine_(engine), art_(art) {}

    static Rect cell(int number, Point corner = grid_corner);
    /// The sum follows the mouse while it is over the panel's numbers.
    void follow_pointer(const InputEvent& event);

    /// The panel, with the grid and one number's sum.
    void draw(const NumberMap& map, const MapHighlights& highlights = {}) const;
    /// A panel under that one, on how to read it.
    void draw_help(const std::string& heading) const;
    /// The typical hit, the numbers and the key to the bands.
    void draw_grid(const NumberMap& map, const MapHighlights& highlights, Point corner) const;

private:
    void draw_bands(Point corner) const;
    void draw_sum(const NumberMap& map, const NumberMap* before, int number) const;

    Engine& engine_;
    const LoadoutArt& art_;
    std::optional<int> pointed_;
};

/// Grades damage from 0 to 5. The scale is a square root, since a build multiplies.
class HeatScale {
public:
    /// It spans both maps, so that a number keeps its heat unless its damage changes.
    explicit HeatScale(const NumberMap& map, const NumberMap* other = nullptr);

    int heat_of(std::int64_t damage) const;

private:
    std::int64_t weakest_ = max_attack_power;
    std::int64_t hottest_ = 0;
};

} // namespace breath
