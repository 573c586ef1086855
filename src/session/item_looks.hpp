#pragma once

#include <array>
#include <string_view>

namespace breath {

/// `id` names the clips in the items atlas and the string under `item`.
struct ItemLook {
    std::string_view id;
    int default_base;
};

inline constexpr std::array item_looks{
    ItemLook{"sun_feather", 3}, ItemLook{"muiraquita", 5}, ItemLook{"saci_cap", 7},    ItemLook{"moon_crystal", 4},
    ItemLook{"iara_comb", 11},  ItemLook{"guarana", 6},    ItemLook{"boto_shell", 13}, ItemLook{"star_maraca", 10},
};

} // namespace breath
