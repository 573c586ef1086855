#include "engine/graphics/font.hpp"

#include "base/files.hpp"
#include "base/text.hpp"

#include <SDL_ttf.h>

#include <unordered_map>

namespace breath {
namespace {

/// The size at which one unit of the drawn letters is one pixel.
constexpr int native_size = 16;
/// Every advance ends in this gap, which the last letter of a text does not need.
constexpr int letter_gap = 1;
constexpr char32_t ellipsis = U'…';

/// Reads a picture from TTF_RenderUTF8_Solid, in which anything but index 0 is a letter.
bool is_letter(const SDL_Surface& mask, int x, int y) {
    return x >= 0 && y >= 0 && x < mask.w && y < mask.h &&
           static_cast<const Uint8*>(mask.pixels)[y * mask.pitch + x] != 0;
}

bool touches_letter(const SDL_Surface& mask, int x, int y) {
    for (int dy = -1; dy <= 1; ++dy) {
        if (is_letter(mask, x - 1, y + dy) || is_letter(mask, x, y + dy) || is_letter(mask, x + 1, y + dy)) {
            return true;
        }
    }
    return false;
}

} // namespace

struct Font::File {
    std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)> font{nullptr, TTF_CloseFont};
    std::unordered_map<char32_t, int> advances;
};

Font::Font(const std::filesystem::path& file, int capitals) : file_(std::make_unique<File>()), capitals_(capitals) {
    file_->font.reset(TTF_OpenFont(path_to_utf8(file).c_str(), native_size));
    if (!file_->font) {
        throw_asset_error(file, TTF_GetError());
    }
    TTF_SetFontHinting(file_->font.get(), TTF_HINTING_NONE);
    TTF_SetFontKerning(file_->font.get(), 0);
}

Font::~Font() = default;

bool Font::has_glyph(char32_t character) const {
    return TTF_GlyphIsProvided32(file_->font.get(), character) != 0;
}

int Font::width(std::string_view text) const {
    int total = 0;
    for (const char32_t character : decode_utf8(text)) {
        total += advance(character);
    }
    return std::max(total - letter_gap, 0);
}

std::string Font::elided(std::string_view text, int max_width) const {
    if (width(text) <= max_width) {
        return std::string{text};
    }
    const std::u32string characters = decode_utf8(text);
    return encode_utf8(characters.substr(0, fitting_characters(characters, max_width - advance(ellipsis))) + ellipsis);
}

std::string Font::elided_at_start(std::string_view text, int max_width) const {
    const auto reversed = [](std::string_view forward) {
        const std::u32string characters = decode_utf8(forward);
        return encode_utf8(std::u32string{characters.rbegin(), characters.rend()});
    };
    return reversed(elided(reversed(text), max_width));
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

SdlHandle<SDL_Surface> Font::paint(const std::string& text, const TextStyle& style) const {
    const auto mask = owned(TTF_RenderUTF8_Solid(file_->font.get(), text.c_str(), {255, 255, 255, 255}), "TTF_Render");
    auto picture = owned(SDL_CreateRGBSurfaceWithFormat(0, mask->w + 2, mask->h + 2, 32, SDL_PIXELFORMAT_ARGB8888),
                         "SDL_CreateRGBSurfaceWithFormat");
    const int shade_top = capital_top() + capitals_ * 3 / 5;
    for (int y = 0; y < picture->h; ++y) {
        auto* row = static_cast<Uint32*>(picture->pixels) + static_cast<std::ptrdiff_t>(y) * picture->pitch / 4;
        const Colour fill = y >= shade_top && style.shade.alpha() != 0 ? style.shade : style.colour;
        for (int x = 0; x < picture->w; ++x) {
            if (is_letter(*mask, x - 1, y - 1)) {
                row[x] = fill.argb;
            } else if (touches_letter(*mask, x - 1, y - 1)) {
                row[x] = style.outline.argb;
            }
        }
    }
    return picture;
}

int Font::capital_top() const {
    return 1 + TTF_FontAscent(file_->font.get()) - capitals_;
}

int Font::advance(char32_t character) const {
    const auto [entry, is_new] = file_->advances.try_emplace(character, 0);
    if (is_new) {
        TTF_GlyphMetrics32(file_->font.get(), character, nullptr, nullptr, nullptr, nullptr, &entry->second);
    }
    return entry->second;
}

std::size_t Font::fitting_characters(std::u32string_view text, int max_width) const {
    int room = max_width + letter_gap;
    for (std::size_t count = 0; count < text.size(); ++count) {
        room -= advance(text[count]);
        if (room < 0) {
            return count;
        }
    }
    return text.size();
}

} // namespace breath
