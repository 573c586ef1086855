#pragma once

#include <string_view>

namespace breath {

/// Whether every table of a TrueType file is all there, with its right checksum. FreeType opens a file that is cut
/// short, and draws its letters blank.
bool is_intact_truetype(std::string_view file);

} // namespace breath
