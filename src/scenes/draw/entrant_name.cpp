#include "scenes/draw/entrant_name.hpp"

#include "base/text.hpp"
#include "engine/graphics/font.hpp"

namespace breath {

std::string EntrantName::fitted(const Font& font, int width) const {
    if (font.width(full) <= width) {
        return full;
    }
    std::u32string name = decode_utf8(brief);
    for (auto blank = name.find(U' '); blank != std::u32string::npos && font.width(encode_utf8(name)) > width;
         blank = name.find(U' ', blank + 1)) {
        const std::size_t length = std::min(name.find(U' ', blank + 1), name.size()) - blank - 1;
        const std::string initial = encode_utf8(name.substr(blank + 1, 1));
        // Words such as "dos" have no initial, and a number tells namesakes apart.
        if (length > 2 && name[blank + 1] >= U'A' && upper_case(initial) == initial) {
            name.replace(blank + 2, length - 1, U".");
        }
    }
    return encode_utf8(name);
}

} // namespace breath
