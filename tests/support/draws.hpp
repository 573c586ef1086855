#pragma once

#include "rules/draw.hpp"

namespace breath {

/// Three prizes among so many guests, before the first round.
inline Draw draw_among(int count, std::uint64_t seed = 1) {
    Draw draw{.seed = seed, .prizes = {"Mug", "Hat", "Bicycle"}};
    for (int guest = 1; guest <= count; ++guest) {
        draw.entrants.push_back(std::string{"Guest"}.append(std::to_string(guest)));
    }
    return draw;
}

/// The names as a file.
inline std::string entrant_list(const Draw& draw) {
    std::string text = "name\n";
    for (const std::string& name : draw.entrants) {
        text.append(name) += '\n';
    }
    return text;
}

} // namespace breath
