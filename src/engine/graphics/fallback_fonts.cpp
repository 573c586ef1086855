#include "engine/graphics/fallback_fonts.hpp"

#include "base/scripts.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace breath {
namespace {

struct FallbackFont {
    std::string_view file;
    /// An ISO 15924 code, which selects HarfBuzz's shaping rules.
    const char* script = "Zyyy";
    char32_t first = 0;
    char32_t last = U'\U0010ffff';
    /// The size that a pixel font was drawn at. It is only scaled by whole numbers.
    int pixel_size = 0;
};

/// A cluster is drawn with the first font that has it. The ranges are Unicode's blocks, and keep other scripts' fonts
/// from opening.
constexpr auto fallback_fonts = std::to_array<FallbackFont>({
    {"DejaVuSans.ttf", "Hebr", 0x0590, 0x05ff},
    {"DejaVuSans.ttf", "Nkoo", 0x07c0, 0x07ff},
    {"NotoSansArabicUI-Regular.ttf", "Arab", 0x0600, 0x08ff},
    {"NotoSansDevanagariUI-Regular.ttf", "Deva", 0x0900, 0x097f},
    {"NotoSansBengaliUI-Regular.ttf", "Beng", 0x0980, 0x09ff},
    {"NotoSansGurmukhiUI-Regular.ttf", "Guru", 0x0a00, 0x0a7f},
    {"NotoSansGujaratiUI-Regular.ttf", "Gujr", 0x0a80, 0x0aff},
    {"NotoSansOriyaUI-Regular.ttf", "Orya", 0x0b00, 0x0b7f},
    {"NotoSansTamilUI-Regular.ttf", "Taml", 0x0b80, 0x0bff},
    {"NotoSansTeluguUI-Regular.ttf", "Telu", 0x0c00, 0x0c7f},
    {"NotoSansKannadaUI-Regular.ttf", "Knda", 0x0c80, 0x0cff},
    {"NotoSansMalayalamUI-Regular.ttf", "Mlym", 0x0d00, 0x0d7f},
    {"NotoSansSinhalaUI-Regular.ttf", "Sinh", 0x0d80, 0x0dff},
    {"NotoSerifThai-Regular.ttf", "Thai", 0x0e00, 0x0e7f},
    {"NotoSansLaoUI-Regular.ttf", "Laoo", 0x0e80, 0x0eff},
    {"NotoSansMyanmarUI-Regular.ttf", "Mymr", 0x1000, 0x109f},
    {"NotoSansEthiopic-Regular.ttf", "Ethi", 0x1200, 0x139f},
    {"NotoSansKhmerUI-Regular.ttf", "Khmr", 0x1780, 0x17ff},
    {.file = "DejaVuSans.ttf"},
    {.file = "efont-b12.pcf", .pixel_size = 12},
    {.file = "unifont.otf", .pixel_size = 16},
});

/// Below this line height, thickening would make letters of caseless scripts unreadable.
constexpr int tall_line_height = 16;
constexpr std::size_t max_cached_glyphs = 512;

/// The largest size at which the font's capitals are no taller than that.
void fit_capitals(TTF_Font& font, int capitals) {
    int size = capitals * 3 / 2;
    TTF_SetFontSize(&font, size);
    while (size > capitals && render_glyph(font, U'H').bounds().height > capitals) {
        TTF_SetFontSize(&font, --size);
    }
}

/// Widens each gap of one pixel between two strokes, which thickening would close.
void open_counters(RenderedGlyph& glyph) {
    const auto is_inked = [&](Point at) { return std::count(glyph.ink.begin(), glyph.ink.end(), at) != 0; };
    std::set<int> gaps;
    for (const Point pixel : glyph.ink) {
        if (!is_inked(pixel + Point{1, 0}) && is_inked(pixel + Point{2, 0})) {
            gaps.insert(pixel.x + 1);
        }
    }
    std::vector<Point> stretched;
    for (const Point pixel : glyph.ink) {
        const auto before = static_cast<int>(std::distance(gaps.begin(), gaps.lower_bound(pixel.x)));
        stretched.push_back(pixel + Point{before, 0});
        if (gaps.contains(pixel.x)) {
            stretched.push_back(pixel + Point{before + 1, 0});
        }
    }
    glyph.ink = stretched;
}

void enlarge(RenderedGlyph& glyph, int times) {
    std::vector<Point> ink;
    for (const Point pixel : glyph.ink) {
        for (int part = 0; part < times * times; ++part) {
            ink.push_back({pixel.x * times + part % times, pixel.y * times + part / times});
        }
    }
    glyph = {ink, glyph.advance * times};
}

void thicken(RenderedGlyph& glyph) {
    const std::vector<Point> thin = glyph.ink;
    glyph.shift({1, 0});
    glyph.ink.insert(glyph.ink.end(), thin.begin(), thin.end());
}

} // namespace

std::optional<FallbackFonts::Choice> FallbackFonts::choose(std::u32string_view cluster) {
    if (!std::all_of(cluster.begin(), cluster.end(),
                     [](char32_t c) { return has_agreed_shape(c) || is_invisible(c); })) {
        return std::nullopt;
    }
    for (std::size_t index = 0; index < fallback_fonts.size(); ++index) {
        const FallbackFont& font = fallback_fonts.at(index);
        const Choice choice{index, has_case(cluster.front()) && font.pixel_size == 0};
        const auto has = [&](char32_t character) {
            return is_invisible(character) || TTF_GlyphIsProvided32(&opened(choice), character) != 0;
        };
        if (cluster.front() >= font.first && cluster.front() <= font.last &&
            std::all_of(cluster.begin(), cluster.end(), has)) {
            return choice;
        }
    }
    return std::nullopt;
}

const RenderedGlyph& FallbackFonts::shaped(std::u32string_view text, Choice choice, bool right_to_left) {
    std::pair key{std::u32string{text}, right_to_left};
    if (const auto found = shaped_.find(key); found != shaped_.end()) {
        return found->second;
    }
    TTF_Font& font = opened(choice);
    TTF_SetFontDirection(&font, right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
    RenderedGlyph glyph = render_shaped(font, text);

    if (const int size = fallback_fonts.at(choice.font).pixel_size; size != 0) {
        enlarge(glyph, std::max((measures_.line + size / 2) / size, 1));
    }
    const bool tall = measures_.line >= tall_line_height;
    if (measures_.stem > 1 && (choice.cased || tall) && fallback_fonts.at(choice.font).pixel_size == 0) {
        if (!tall) {
            open_counters(glyph);
        }
        thicken(glyph);
    }
    if (const Rect bounds = glyph.bounds(); !bounds.empty()) {
        // Spaced as the game's font is, since the two may meet in one word.
        glyph.shift({-bounds.x, 0});
        glyph.advance = bounds.width + 1;
    }
    if (shaped_.size() >= max_cached_glyphs) {
        shaped_.clear();
    }
    return shaped_.emplace(std::move(key), std::move(glyph)).first->second;
}

TTF_Font& FallbackFonts::opened(Choice choice) {
    FontHandle& font = open_[{choice.font, choice.cased}];
    if (!font) {
        const FallbackFont& wanted = fallback_fonts.at(choice.font);
        font = open_font(folder_ / wanted.file, wanted.pixel_size == 0 ? measures_.line : wanted.pixel_size);
        TTF_SetFontHinting(font.get(), wanted.pixel_size == 0 ? TTF_HINTING_MONO : TTF_HINTING_NONE);
        TTF_SetFontScriptName(font.get(), wanted.script);
        if (choice.cased) {
            fit_capitals(*font, measures_.capitals);
        }
    }
    return *font;
}

} // namespace breath
