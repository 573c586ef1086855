#pragma once

#include "engine/graphics/colour.hpp"

#include <array>
#include <string_view>

namespace breath {

/// `id` names the clips in the items atlas and the string under `item`.
struct ItemLook {
    std::string_view id;
    Colour colour;
    int usual_base;
};

inline constexpr std::array item_looks{
    ItemLook{"sun_feather", colours::gold, 3}, ItemLook{"muiraquita", colours::aqua, 5},
    ItemLook{"saci_cap", colours::coral, 7},   ItemLook{"moon_crystal", colours::orchid, 4},
    ItemLook{"iara_comb", colours::blue, 11},  ItemLook{"guarana", colours::lime, 6},
    ItemLook{"boto_shell", colours::pink, 13}, ItemLook{"star_maraca", colours::white, 10},
};

} // namespace breath
