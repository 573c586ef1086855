#pragma once

#include "base/device.hpp"
#include "engine/graphics/atlas.hpp"
#include "engine/graphics/colour.hpp"

#include <optional>
#include <string>

namespace breath {

struct Engine;

/// The pictures of a game for two: each player's, in that player's colour, and those of the devices.
class PlayerArt {
public:
    explicit PlayerArt(Engine& engine);

    static Colour colour(int player) { return player == 0 ? colours::sky : colours::amber; }
    const Clip& clip(std::string_view name) const { return atlas_->clip(name); }
    const Clip& clip(int player, std::string_view name) const;
    /// Draws a clip that moves only for show, and so holds still under reduced motion.
    void draw_moving(const Clip& moving, Point at) const;

    /// With no device, any will do. `split` is whether the keyboard's halves are told apart.
    const Clip& device_picture(std::optional<Device> device, bool split) const;
    std::string device_name(std::optional<Device> device, bool split) const;

private:
    Engine& engine_;
    SharedAtlas atlas_;
};

} // namespace breath
