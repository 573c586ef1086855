#pragma once

#include "engine/geometry.hpp"

#include <SDL_ttf.h>

#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

namespace breath {

struct FontCloser {
    void operator()(TTF_Font* font) const { TTF_CloseFont(font); }
};
using FontHandle = std::unique_ptr<TTF_Font, FontCloser>;

/// Throws a SystemError that names the file if it is missing, truncated or not a font.
FontHandle open_font(const std::filesystem::path& file, int size);

/// A character, or several drawn as one, in whole pixels, each inked or not.
struct RenderedGlyph {
    /// The drawn pixels, relative to the pen position, which is on the row below the capitals.
    std::vector<Point> ink;
    int advance = 0;

    Rect bounds() const;
    void shift(Point by);
};

/// For a character that the font lacks, returns the font's placeholder glyph.
RenderedGlyph render_glyph(TTF_Font& font, char32_t character);
/// The text as HarfBuzz shapes it, in the font's script and direction. The ink may begin anywhere along the pen's row.
RenderedGlyph render_shaped(TTF_Font& font, std::u32string_view text);

} // namespace breath
