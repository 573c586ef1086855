#include "engine/graphics/font.hpp"

#include "base/scripts.hpp"
#include "base/text.hpp"
#include "engine/graphics/borrowed_face.hpp"
#include "engine/graphics/truetype.hpp"
#include "engine/sdl_handle.hpp"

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

/// The width of a zero's left side, a little above its middle.
int stem_of(const Glyph& zero) {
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

} // namespace

struct Font::File {
    struct Letter {
        Glyph glyph;
        enum class Source { own, borrowed, missing } source = Source::own;
    };

    const Letter& letter(char32_t character) {
        const auto found = letters.find(character);
        return found != letters.end() ? found->second : letters.emplace(character, look_up(character)).first->second;
    }

    Letter look_up(char32_t character) {
        if (TTF_GlyphIsProvided32(font.get(), character) != 0) {
            return {render_glyph(*font, character)};
        }
        if (is_invisible(character)) {
            return {{}, Letter::Source::borrowed};
        }
        std::optional<Glyph> glyph = has_agreed_shape(character) ? stand_in().glyph(character) : std::nullopt;
        if (!glyph) {
            // No font has this one, so it is drawn as the box.
            return {render_glyph(*font, U'\uffff'), Letter::Source::missing};
        }
        glyph->advance = is_mark(character) ? 0 : glyph->advance;
        return {*glyph, Letter::Source::borrowed};
    }

    /// Made only when a character needs it, so that Latin text never reaches the system's fonts.
    BorrowedFace& stand_in() {
        if (!borrowed) {
            const Glyph zero = render_glyph(*font, U'0');
            borrowed.emplace(BorrowedFace::Measures{zero.bounds().height, TTF_FontHeight(font.get()), stem_of(zero)});
        }
        return *borrowed;
    }

    std::u32string as_drawn(std::u32string_view text) {
        const auto is_own = [this](char32_t character) { return letter(character).source == Letter::Source::own; };
        const auto can_draw = [this](char32_t form) { return letter(form).source != Letter::Source::missing; };
        return std::all_of(text.begin(), text.end(), is_own) ? std::u32string{text} : in_drawing_order(text, can_draw);
    }

    int width(std::u32string_view text) {
        int total = 0;
        for (const char32_t character : as_drawn(text)) {
            total += letter(character).glyph.advance;
        }
        return std::max(total - letter_gap, 0);
    }

    /// The whole text as one glyph.
    Glyph line(std::u32string_view text) {
        Glyph all;
        int last_advance = 0;
        for (const char32_t character : as_drawn(text)) {
            const Glyph& glyph = letter(character).glyph;
            // A mark that its font does not draw behind the pen was meant to be placed by a shaper.
            const int middle = glyph.advance == 0 ? glyph.bounds().centre().x : -1;
            const int x = middle < 0 ? all.advance : all.advance - (last_advance + 1) / 2 - middle;
            for (const Point pixel : glyph.ink) {
                all.ink.push_back(pixel + Point{x, 0});
            }
            all.advance += glyph.advance;
            last_advance = glyph.advance > 0 ? glyph.advance : last_advance;
        }
        return all;
    }

    FontHandle font;
    std::optional<BorrowedFace> borrowed;
    std::unordered_map<char32_t, Letter> letters;
};

Font::Font(const std::filesystem::path& file, int capitals) : file_(std::make_unique<File>()), capitals_(capitals) {
    if (!is_intact_truetype(read_asset(file))) {
        throw_damaged_asset(file);
    }
    file_->font = open_font(file, native_size);
    if (!file_->font) {
        throw_asset_error(file, TTF_GetError());
    }
    TTF_SetFontHinting(file_->font.get(), TTF_HINTING_NONE);
}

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
    return encode_utf8(characters.substr(0, fitting_characters(characters, max_width - advance(ellipsis))) + ellipsis);
}

std::string Font::elided_at_start(std::string_view text, int max_width) const {
    if (width(text) <= max_width) {
        return std::string{text};
    }
    const std::u32string characters = decode_utf8(text);
    std::u32string kept{ellipsis};
    for (std::size_t start = characters.size(); start-- > 0;) {
        if (!clings(characters[start])) {
            const std::u32string longer = ellipsis + characters.substr(start);
            if (file_->width(longer) > max_width) {
                break;
            }
            kept = longer;
        }
    }
    return encode_utf8(kept);
}

std::vector<std::string> Font::wrapped(std::string_view text, int max_width) const {
    std::vector<std::string> lines;
    const std::u32string characters = decode_utf8(text);
    for (std::u32string_view rest = characters; !rest.empty();) {
        const std::u32string_view paragraph = rest.substr(0, rest.find(U'\n'));
        std::size_t length = fitting_characters(paragraph, max_width);
        if (length < paragraph.size()) {
            const std::size_t space = paragraph.rfind(U' ', length);
            length = space != std::u32string_view::npos ? space : std::max<std::size_t>(length, 1);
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
    Glyph line = file_->line(decode_utf8(text));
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

int Font::advance(char32_t character) const {
    return file_->letter(character).glyph.advance;
}

std::size_t Font::fitting_characters(std::u32string_view text, int max_width) const {
    std::size_t count = 0;
    for (int room = max_width + letter_gap; count < text.size() && advance(text[count]) <= room; ++count) {
        room -= advance(text[count]);
    }
    // That was a guess, for Arabic letters change their width as they join.
    const auto fits = [&](std::size_t length) { return file_->width(text.substr(0, length)) <= max_width; };
    while (count < text.size() && fits(count + 1)) {
        ++count;
    }
    while (count > 0 && (!fits(count) || (count < text.size() && clings(text[count])))) {
        --count;
    }
    return count;
}

} // namespace breath
