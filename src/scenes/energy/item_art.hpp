#pragma once

#include "engine/graphics/atlas.hpp"
#include "engine/graphics/colour.hpp"
#include "session/energy_setup.hpp"

namespace breath {

struct Engine;

/// The pictures, colour and name of each item of a level, by its index.
class ItemArt {
public:
    ItemArt(Engine& engine, const EnergySetup& setup);

    /// `part` is one of chip, orb, trail, halo, large, medium and small.
    const Clip& clip(int item, std::string_view part) const;
    const Clip& icon(int item) const;
    const Clip& slot() const { return atlas_->clip("slot"); }
    Colour colour(int item) const;
    std::string name(int item) const;

private:
    std::string id(int item) const;

    Engine& engine_;
    const EnergySetup& setup_;
    SharedAtlas atlas_;
    SharedAtlas icons_;
};

} // namespace breath
