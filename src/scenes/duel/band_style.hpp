#pragma once

#include "engine/graphics/colour.hpp"
#include "rules/duel.hpp"

#include <array>
#include <string_view>

namespace breath {

/// How each band of the luck track looks and feels.
struct BandStyle {
    /// Names the fighters' attack clip and the strings under `band`.
    std::string_view id;
    /// Names both the effect and the sound of the blow.
    std::string_view impact;
    Colour colour;
    double freeze_seconds;
    double shake_pixels;
    double rumble;
    int debris;
};

constexpr BandStyle style_of(Band band) {
    constexpr std::array<BandStyle, bands.size()> all{{
        {"miss", "miss", colours::silver, 0, 0, 0, 0},
        {"normal", "hit_normal", colours::sky, 0.07, 1, 0.25, 5},
        {"lucky", "hit_lucky", colours::lime, 0.1, 2.5, 0.5, 12},
        {"critical", "hit_critical", colours::amber, 0.16, 6, 1, 28},
    }};
    return all.at(static_cast<std::size_t>(band));
}

} // namespace breath
