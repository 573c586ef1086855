#include "engine/graphics/raster.hpp"

#include <array>
#include <bit>
#include <cstring>

namespace breath {
namespace {

constexpr std::uint32_t opaque = 0xff;

/// Red and blue lie far enough apart to be mixed in one multiplication.
std::uint32_t mixed(std::uint32_t under, std::uint32_t over, std::uint32_t alpha) {
    const std::uint32_t weight = alpha + (alpha >> 7U);
    const auto mix = [&](std::uint32_t channels) {
        return ((over & channels) * weight + (under & channels) * (256 - weight)) >> 8U & channels;
    };
    return mix(0xff00ff) | mix(0x00ff00);
}

/// Most of a frame's time is spent here. Pixel art is mostly long runs that are all clear or all drawn, so eight pixels
/// are tested at once.
void copy_row(const std::uint8_t* indices, const Colour* palette, std::uint32_t* pixels, int count) {
    constexpr std::uint64_t ones = 0x0101'0101'0101'0101;
    constexpr int group = sizeof ones;
    const auto copy_drawn = [&](int from, int to) {
        for (int x = from; x < to; ++x) {
            pixels[x] = indices[x] != Bitmap::clear ? palette[indices[x]].argb : pixels[x];
        }
    };
    int x = 0;
    for (; x + group <= count; x += group) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, indices + x, group);
        if (const bool some_clear = ((eight - ones) & ~eight & ones << 7U) != 0; !some_clear) {
            for (int each = 0; each < group; ++each) {
                pixels[x + each] = palette[eight >> (8 * each) & 0xffU].argb;
            }
        } else if (eight != 0) {
            copy_drawn(x, x + group);
        }
    }
    copy_drawn(x, count);
}

void blend_row(const std::uint8_t* indices, const Colour* palette, std::uint32_t* pixels, int count, const Ink& ink) {
    for (int x = 0; x < count; ++x) {
        if (const std::uint8_t index = indices[x]; index != Bitmap::clear) {
            const Colour colour = palette[index];
            pixels[x] =
                mixed(pixels[x], (ink.white ? colours::white : colour).argb, colour.alpha() * ink.opacity / opaque);
        }
    }
}

} // namespace

static_assert(std::endian::native == std::endian::little, "copy_row takes a word's low byte for its first");

void Raster::fill(const Rect& area, Colour colour) {
    const Rect shown = area.overlap(screen);
    for (int y = shown.y; y < shown.bottom() && !shown.empty(); ++y) {
        const std::span row{pixel_at({shown.x, y}), static_cast<std::size_t>(shown.width)};
        if (colour.alpha() == opaque) {
            std::fill(row.begin(), row.end(), colour.argb);
        } else {
            for (std::uint32_t& pixel : row) {
                pixel = mixed(pixel, colour.argb, colour.alpha());
            }
        }
    }
}

void Raster::stamp(const Bitmap& bitmap, const Rect& source, Point corner, const Ink& ink) {
    const Rect shown = Rect{corner.x, corner.y, source.width, source.height}.overlap(screen);
    if (shown.empty()) {
        return;
    }
    const Point cut = shown.corner() - corner;
    const bool plain = !ink.white && ink.opacity == opaque && !bitmap.translucent;
    std::array<std::uint8_t, screen.width> mirrored{};
    for (int y = 0; y < shown.height; ++y) {
        const int left = ink.flip ? source.right() - cut.x - shown.width : source.x + cut.x;
        const std::uint8_t* indices = &bitmap.index_at({left, source.y + cut.y + y});
        if (ink.flip) {
            std::reverse_copy(indices, indices + shown.width, mirrored.begin());
            indices = mirrored.data();
        }
        std::uint32_t* pixels = pixel_at({shown.x, shown.y + y});
        if (plain) {
            copy_row(indices, bitmap.palette.data(), pixels, shown.width);
        } else {
            blend_row(indices, bitmap.palette.data(), pixels, shown.width, ink);
        }
    }
}

} // namespace breath
