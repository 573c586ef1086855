#include "game/window.hpp"

#include "base/files.hpp"

#include "engine/graphics/raster.hpp"

#include <SDL.h>
#include <SDL_image.h>

#include <algorithm>

namespace breath {
namespace {

constexpr std::uint32_t channels = 0xffffff;

std::uint32_t pixel_of(const SDL_Surface& surface, Point at) {
    return static_cast<const std::uint32_t*>(surface.pixels)[at.y * surface.pitch / 4 + at.x] & channels;
}

struct Span {
    int first;
    int last;
};

/// The canvas's pixels that an output pixel lies on, along one axis.
Span span_under(int at, int output_size, int canvas_size) {
    return {at * canvas_size / output_size, ((at + 1) * canvas_size - 1) / output_size};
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
            picture.index_at({x, y}) = picture.index_of(Colour{pixel_of(surface, {x, y})}.with_alpha(0xff));
        }
    }
    return picture;
}

bool shows_exactly(const SDL_Surface& surface, const Rect& area, const Raster& raster) {
    const std::uint32_t* pixels = raster.pixels().data();
    for (int y = 0; y < surface.h; ++y) {
        for (int x = 0; x < surface.w; ++x) {
            const std::uint32_t shown = pixel_of(surface, {x, y});
            const Point at = Point{x, y} - area.corner();
            if (area.contains(Point{x, y}) ? !is_blend_of(shown, pixels, span_under(at.x, area.width, screen.width),
                                                          span_under(at.y, area.height, screen.height))
                                           : shown != 0) {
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
