#include "game/window.hpp"

#include "base/files.hpp"

#include "engine/graphics/raster.hpp"

#include <SDL.h>
#include <SDL_image.h>

#include <algorithm>
#include <vector>

namespace breath {
namespace {

constexpr std::uint32_t channels = 0xffffff;

const std::uint32_t* row_of(const SDL_Surface& surface, int y) {
    return static_cast<const std::uint32_t*>(surface.pixels) + std::ptrdiff_t{y} * surface.pitch / 4;
}

struct Span {
    int first;
    int last;

    bool operator==(const Span&) const = default;
};

constexpr Span outside{-1, -1};

/// Along one axis, the canvas's pixels that each of the output's lies on.
std::vector<Span> spans_under(int output_size, int picture_start, int picture_size, int canvas_size) {
    std::vector<Span> spans(output_size, outside);
    for (int at = std::max(-picture_start, 0); at < std::min(picture_size, output_size - picture_start); ++at) {
        spans[picture_start + at] = {at * canvas_size / picture_size, ((at + 1) * canvas_size - 1) / picture_size};
    }
    return spans;
}

bool is_blend_of(std::uint32_t shown, const std::uint32_t* pixels, Span across, Span down) {
    if (shown == (pixels[down.first * screen.width + across.first] & channels)) {
        return true;
    }
    for (const std::uint32_t channel : {0xffU, 0xff00U, 0xff0000U}) {
        std::uint32_t least = channel;
        std::uint32_t most = 0;
        for (int y = down.first; y <= down.last; ++y) {
            for (int x = across.first; x <= across.last; ++x) {
                least = std::min(least, pixels[y * screen.width + x] & channel);
                most = std::max(most, pixels[y * screen.width + x] & channel);
            }
        }
        if ((shown & channel) < least || (shown & channel) > most) {
            return false;
        }
    }
    return true;
}

} // namespace

SdlHandle<SDL_Surface> load_picture(const std::filesystem::path& file) {
    const auto loaded = owned(IMG_Load(path_to_utf8(file).c_str()), "IMG_Load");
    return owned(SDL_ConvertSurfaceFormat(loaded.get(), SDL_PIXELFORMAT_ARGB8888, 0), "SDL_ConvertSurfaceFormat");
}

Bitmap window_picture(const Window& window) {
    const SDL_Surface& surface = *SDL_GetWindowSurface(window.native());
    Bitmap picture{surface.w, surface.h};
    for (int y = 0; y < surface.h; ++y) {
        for (int x = 0; x < surface.w; ++x) {
            picture.index_at({x, y}) = picture.index_of(Colour{row_of(surface, y)[x] & channels}.with_alpha(0xff));
        }
    }
    return picture;
}

bool shows_exactly(const SDL_Surface& surface, const Rect& area, const Raster& raster) {
    const std::uint32_t* pixels = raster.pixels().data();
    const std::vector<Span> columns = spans_under(surface.w, area.x, area.width, screen.width);
    const std::vector<Span> rows = spans_under(surface.h, area.y, area.height, screen.height);
    const Span* across = columns.data();
    for (int y = 0; y < surface.h; ++y) {
        const Span down = rows[y];
        const std::uint32_t* row = row_of(surface, y);
        // In a large window, most rows repeat one that has passed.
        if (y > 0 && down == rows[y - 1] && std::equal(row, row + surface.w, row_of(surface, y - 1))) {
            continue;
        }
        for (int x = 0; x < surface.w; ++x) {
            const std::uint32_t shown = row[x] & channels;
            const bool is_border = down.first == outside.first || across[x].first == outside.first;
            if (is_border ? shown != 0 : !is_blend_of(shown, pixels, across[x], down)) {
                return false;
            }
        }
    }
    return true;
}

bool shows_exactly(const Window& window, const Raster& raster) {
    return shows_exactly(*SDL_GetWindowSurface(window.native()), window.picture_area(), raster);
}

} // namespace breath
