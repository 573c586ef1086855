#pragma once

#include <string_view>
#include <vector>

namespace breath {

/// A part of a line that is written in one direction. Its characters are still in the order of reading.
struct BidiRun {
    std::u32string_view text;
    bool right_to_left = false;
};

/// The runs of a line from left to right, which is the direction of all the game's languages.
std::vector<BidiRun> bidi_runs(std::u32string_view line);

/// The character as a right-to-left run shows it: an opening bracket faces the other way.
char32_t mirrored(char32_t character);

} // namespace breath
