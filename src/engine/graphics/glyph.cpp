#include "engine/graphics/glyph.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "engine/sdl_handle.hpp"

#include <algorithm>

namespace breath {
namespace {

constexpr SDL_Color any_ink{255, 255, 255, 255};

/// The mask is null for text of no width, which SDL_ttf refuses.
std::vector<Point> inked_pixels(const SdlHandle<SDL_Surface>& mask, Point pen) {
    std::vector<Point> ink;
    for (int y = 0; mask && y < mask->h; ++y) {
        for (int x = 0; x < mask->w; ++x) {
            if (static_cast<const Uint8*>(mask->pixels)[y * mask->pitch + x] != 0) {
                ink.push_back(Point{x, y} - pen);
            }
        }
    }
    return ink;
}

} // namespace

FontHandle open_font(const std::filesystem::path& file, int size) {
    require_asset(file);
    FontHandle font{TTF_OpenFont(path_to_utf8(file).c_str(), size)};
    // FreeType opens a file that is cut short, and draws its letters blank. The name is stored after the letters.
    if (!font || TTF_FontFaceFamilyName(font.get()) == nullptr) {
        throw_damaged_asset(file);
    }
    return font;
}

Rect RenderedGlyph::bounds() const {
    if (ink.empty()) {
        return {};
    }
    Point low = ink.front();
    Point high = low;
    for (const Point pixel : ink) {
        low = {std::min(low.x, pixel.x), std::min(low.y, pixel.y)};
        high = {std::max(high.x, pixel.x), std::max(high.y, pixel.y)};
    }
    return {low.x, low.y, high.x + 1 - low.x, high.y + 1 - low.y};
}

void RenderedGlyph::shift(Point by) {
    for (Point& pixel : ink) {
        pixel = pixel + by;
    }
}

RenderedGlyph render_glyph(TTF_Font& font, char32_t character) {
    RenderedGlyph glyph;
    int left = 0;
    int top = 0;
    TTF_GlyphMetrics32(&font, character, &left, nullptr, nullptr, &top, &glyph.advance);
    // SDL_ttf grows its picture for a character that reaches behind the pen or high up.
    glyph.ink = inked_pixels(SdlHandle<SDL_Surface>{TTF_RenderGlyph32_Solid(&font, character, any_ink)},
                             {std::max(-left, 0), std::max(TTF_FontAscent(&font), top)});
    return glyph;
}

RenderedGlyph render_shaped(TTF_Font& font, std::u32string_view text) {
    const SdlHandle<SDL_Surface> mask{TTF_RenderUTF8_Solid(&font, encode_utf8(text).c_str(), any_ink)};
    if (!mask) {
        return {};
    }
    RenderedGlyph glyph{inked_pixels(mask, {}), mask->w};
    // SDL_ttf grows its picture for marks that reach past the line, and does not say at which end. The ink shows it.
    const Rect ink = glyph.bounds();
    const int grown_above = ink.y == 0 || ink.bottom() < mask->h ? mask->h - TTF_FontHeight(&font) : 0;
    glyph.shift({0, -TTF_FontAscent(&font) - grown_above});
    return glyph;
}

} // namespace breath
