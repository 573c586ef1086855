#include "engine/graphics/font.hpp"

#include "base/scripts.hpp"
#include "base/text.hpp"
#include "engine/graphics/bidi.hpp"
#include "engine/graphics/fallback_fonts.hpp"

#include <algorithm>
#include <optional>
#include <unordered_map>

namespace breath {
namespace {

/// The size at which one unit of the drawn letters is one pixel.
constexpr int native_size = 16;
/// Every advance ends in this gap, which the last letter of a text does not need.
constexpr int letter_gap = 1;
/// Rows above and below the line, for the outline and for the stacked marks of other scripts.
constexpr int headroom = 6;
constexpr char32_t ellipsis = U'…';
/// No font has this one, so it is drawn as the box.
constexpr char32_t no_character = U'\uffff';

/// The width of a zero's left side, a little above its middle.
int stem_of(const RenderedGlyph& zero) {
    const Rect bounds = zero.bounds();
    return static_cast<int>(std::count_if(zero.ink.begin(), zero.ink.end(), [&](Point pixel) {
        return pixel.y == bounds.centre().y - 1 && pixel.x < bounds.centre().x;
    }));
}

void put_pixel(Bitmap& picture, Point at, Colour colour) {
    if (picture.area().contains(at)) {
        picture.index_at(at) = picture.index_of(colour);
    }
}

FontHandle open_pixel_font(const std::filesystem::path& file) {
    FontHandle font = open_font(file, native_size);
    TTF_SetFontHinting(font.get(), TTF_HINTING_NONE);
    return font;
}

FallbackFonts::Measures measures_of(TTF_Font& font) {
    const RenderedGlyph zero = render_glyph(font, U'0');
    return {zero.bounds().height, TTF_FontHeight(&font), stem_of(zero)};
}

} // namespace

struct Font::File {
    /// One cluster, or several that a fallback font shapes together.
    struct Piece {
        std::u32string_view text;
        std::optional<FallbackFonts::Choice> fallback;
    };

    explicit File(const std::filesystem::path& path)
        : font(open_pixel_font(path)), fallbacks(path.parent_path() / "fallback", measures_of(*font)),
          box(render_glyph(*font, no_character)) {}

    /// Null if the game's font lacks it.
    const RenderedGlyph* own(char32_t character) {
        const auto [entry, is_new] = letters.try_emplace(character);
        std::optional<RenderedGlyph>& letter = entry->second;
        if (is_new && TTF_GlyphIsProvided32(font.get(), character) != 0) {
            letter = render_glyph(*font, character);
        }
        return letter ? &*letter : nullptr;
    }

    bool is_all_own(std::u32string_view text) {
        return std::all_of(text.begin(), text.end(), [this](char32_t character) { return own(character) != nullptr; });
    }

    /// From left to right.
    std::vector<Piece> pieces_of(const BidiRun& run) {
        std::vector<Piece> pieces;
        for (const std::u32string_view cluster : clusters_of(run.text)) {
            const bool needs_fallback = std::any_of(cluster.begin(), cluster.end(), [this](char32_t character) {
                return own(character) == nullptr && !is_invisible(character);
            });
            const auto fallback = needs_fallback ? fallbacks.choose(cluster) : std::nullopt;
            if (fallback && !fallback->cased && !pieces.empty() && pieces.back().fallback == fallback) {
                pieces.back().text = {pieces.back().text.begin(), cluster.end()};
            } else {
                pieces.push_back({cluster, fallback});
            }
        }
        if (run.right_to_left) {
            std::reverse(pieces.begin(), pieces.end());
        }
        return pieces;
    }

    /// Calls `use` with each glyph of the line, from left to right.
    template <typename Use>
    void lay_out(std::u32string_view text, const Use& use) {
        const auto use_own = [&](std::u32string_view characters, bool mirror) {
            for (const char32_t character : characters) {
                if (const RenderedGlyph* glyph = own(mirror ? mirrored(character) : character)) {
                    use(*glyph);
                } else if (!is_invisible(character)) {
                    use(box);
                }
            }
        };
        if (is_all_own(text)) {
            use_own(text, false);
            return;
        }
        for (const BidiRun& run : bidi_runs(text)) {
            for (const Piece& piece : pieces_of(run)) {
                if (piece.fallback) {
                    use(fallbacks.shaped(piece.text, *piece.fallback, run.right_to_left));
                } else {
                    use_own(piece.text, run.right_to_left);
                }
            }
        }
    }

    int width(std::u32string_view text) {
        int total = 0;
        lay_out(text, [&](const RenderedGlyph& glyph) { total += glyph.advance; });
        return std::max(total - letter_gap, 0);
    }

    /// The whole text as one glyph.
    RenderedGlyph line(std::u32string_view text) {
        RenderedGlyph all;
        lay_out(text, [&](const RenderedGlyph& glyph) {
            for (const Point pixel : glyph.ink) {
                all.ink.push_back(pixel + Point{all.advance, 0});
            }
            all.advance += glyph.advance;
        });
        return all;
    }

    /// The longest start of the text that fits, in whole clusters.
    std::u32string_view fitting_start(std::u32string_view text, int max_width) {
        if (width(text) <= max_width) {
            return text;
        }
        const std::vector<std::u32string_view> clusters = clusters_of(text);
        const auto too_wide = std::partition_point(clusters.begin(), clusters.end(), [&](std::u32string_view last) {
            return width({text.begin(), last.end()}) <= max_width;
        });
        return too_wide == clusters.end() ? text : std::u32string_view{text.begin(), too_wide->begin()};
    }

    FontHandle font;
    FallbackFonts fallbacks;
    RenderedGlyph box;
    std::unordered_map<char32_t, std::optional<RenderedGlyph>> letters;
};

Font::Font(const std::filesystem::path& file, int capitals)
    : file_(std::make_unique<File>(file)), capitals_(capitals) {}

Font::~Font() = default;

bool Font::has_glyph(char32_t character) const {
    return TTF_GlyphIsProvided32(file_->font.get(), character) != 0;
}

int Font::width(std::string_view text) const {
    return file_->width(decode_utf8(text));
}

std::string Font::elided(std::string_view text, int max_width) const {
    if (width(text) <= max_width) {
        return std::string{text};
    }
    const std::u32string characters = decode_utf8(text);
    const int room = max_width - file_->width({&ellipsis, 1}) - letter_gap;
    return encode_utf8(std::u32string{file_->fitting_start(characters, room)} + ellipsis);
}

std::string Font::elided_at_start(std::string_view text, int max_width) const {
    if (width(text) <= max_width) {
        return std::string{text};
    }
    const std::u32string characters = decode_utf8(text);
    const auto from = [&](std::u32string_view first) {
        return ellipsis + characters.substr(first.data() - characters.data());
    };
    const std::vector<std::u32string_view> clusters = clusters_of(characters);
    const auto kept = std::partition_point(clusters.begin(), clusters.end(), [&](std::u32string_view first) {
        return file_->width(from(first)) > max_width;
    });
    return encode_utf8(kept != clusters.end() ? from(*kept) : std::u32string{ellipsis});
}

std::vector<std::string> Font::wrapped(std::string_view text, int max_width) const {
    std::vector<std::string> lines;
    const std::u32string characters = decode_utf8(text);
    for (std::u32string_view rest = characters; !rest.empty();) {
        const std::u32string_view paragraph = rest.substr(0, rest.find(U'\n'));
        std::size_t length = file_->fitting_start(paragraph, max_width).size();
        if (length < paragraph.size()) {
            const std::size_t space = paragraph.rfind(U' ', length);
            length =
                space != std::u32string_view::npos ? space : std::max(length, clusters_of(paragraph).front().size());
        }
        lines.push_back(encode_utf8(rest.substr(0, length)));
        rest.remove_prefix(length);
        if (rest.starts_with(U' ') || rest.starts_with(U'\n')) {
            rest.remove_prefix(1);
        }
    }
    return lines;
}

Bitmap Font::paint(const std::string& text, const TextStyle& style) const {
    RenderedGlyph line = file_->line(decode_utf8(text));
    line.shift({1, capital_top() + capitals_});
    const int picture_width = std::max(line.advance, line.bounds().right()) + 1;
    const int picture_height = TTF_FontHeight(file_->font.get()) + 2 * headroom;
    Bitmap picture{picture_width, picture_height};
    for (const Point pixel : line.ink) {
        for (int neighbour = 0; neighbour < 9; ++neighbour) {
            put_pixel(picture, pixel + Point{neighbour % 3 - 1, neighbour / 3 - 1}, style.outline);
        }
    }
    const int shade_top = capital_top() + capitals_ * 3 / 5;
    for (const Point pixel : line.ink) {
        put_pixel(picture, pixel, pixel.y >= shade_top && style.shade.alpha() != 0 ? style.shade : style.colour);
    }
    return picture;
}

int Font::capital_top() const {
    return headroom + TTF_FontAscent(file_->font.get()) - capitals_;
}

} // namespace breath
