#pragma once

#include <span>
#include <string_view>

namespace breath {

struct StringFile {
    std::string_view language;
    std::string_view name;
    std::string_view contents;
};

/// The files under assets/strings, in order of path. cmake/EmbedStrings.cmake writes the definition.
std::span<const StringFile> string_files();

} // namespace breath
