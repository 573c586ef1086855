#pragma once

#include <string>

namespace breath {

class Font;

struct EntrantName {
    std::string full;
    /// The shortest form that is nobody else's.
    std::string brief;

    /// The full name if it fits. Otherwise the brief one, with as many words after the first cut to initials as it
    /// takes.
    std::string fitted(const Font& font, int width) const;
};

} // namespace breath
