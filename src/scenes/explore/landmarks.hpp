#pragma once

#include "engine/graphics/atlas.hpp"
#include "journey/map/map.hpp"

namespace breath {

/// A large decoration, such as a waterfall or a ruin. It does not affect play.
struct Landmark {
    const Clip* still = nullptr;
    const Clip* moving = nullptr;
    /// The cells that its sprite covers. None of them is walkable.
    Rect plot;
    /// Where both clips go.
    Point at;
};

using Landmarks = std::vector<Landmark>;

/// Places the landmarks of a land's atlas on thickets and water near walkable ground.
Landmarks place_landmarks(const Atlas& land, const Grid<Terrain>& terrain, int salt);

/// The landmark whose plot holds the cell, if any.
const Landmark* landmark_on(const Landmarks& landmarks, Cell cell);

} // namespace breath
