#include "scenes/explore/fog_view.hpp"

#include "engine/easing.hpp"
#include "engine/graphics/canvas.hpp"
#include "scenes/explore/tiling.hpp"

#include <utility>

namespace breath {
namespace {

constexpr double fog_opacity = 0.74;
constexpr double lifting_seconds = 0.4;
constexpr double dark_opacity = 0.7;
constexpr double dusk_seconds = 0.6;

/// A thing that has been seen stands taller than its cell, so the fog keeps off the cells round it too.
Grid<Fog> fog_to_show(const Map& map) {
    Grid<Fog> fog = map.fog;
    for (const MapObject& object : map.objects) {
        for (int y = -2; y <= 1 && map.seen(object.at); ++y) {
            for (int x = -1; x <= 1; ++x) {
                if (const Cell cell = object.at + Cell{x, y}; fog.holds(cell) && !map.object_at(cell)) {
                    fog[cell] = Fog::lifted;
                }
            }
        }
    }
    return fog;
}

} // namespace

FogView::FogView(const Atlas& objects, const Map& map)
    : darkness_(objects.clip("darkness")), patches_(map.fog.width + 1, map.fog.height + 1, {}) {
    for (std::size_t mask = 1; mask < clips_.size(); ++mask) {
        for (int variant = 0; variant < variants; ++variant) {
            clips_.at(mask).at(variant) = &objects.clip("fog/" + std::to_string(mask) + "/" + std::to_string(variant));
        }
    }
    advance(map, dusk_seconds);
}

void FogView::advance(const Map& map, double seconds) {
    dark_ = approach(dark_, map.oil == 0 ? 1 : 0, seconds / dusk_seconds);
    if (fog_ != map.fog.values) {
        fog_ = map.fog.values;
        lifting_ = true;
        const Grid<Fog> shown = fog_to_show(map);
        patches_.for_each_cell([&](Cell corner) {
            Patch& patch = patches_[corner];
            const int mask = corner_mask(corner, [&](Cell cell) { return nearest_in(shown, cell) == Fog::thick; });
            if (mask != patch.mask) {
                patch = {mask, patch.mask, 1};
            }
        });
    }
    if (std::exchange(lifting_, false)) {
        for (Patch& patch : patches_.values) {
            patch.lingering = approach(patch.lingering, 0, seconds / lifting_seconds);
            lifting_ = lifting_ || patch.lingering > 0;
        }
    }
}

void FogView::draw(Canvas& canvas, Point camera, Point hero) const {
    const Rect view = screen.inset(-tile);
    patches_.for_each_cell([&](Cell corner) {
        const Point at = autotile_place(corner) - camera;
        const Patch& patch = patches_[corner];
        const auto draw_patch = [&](int mask, double share) {
            if (mask != 0 && share > 0 && view.contains(at)) {
                canvas.sprite(*clips_.at(mask).at(scatter(corner, 0, variants)), at, {.opacity = fog_opacity * share});
            }
        };
        draw_patch(patch.old_mask, patch.lingering);
        draw_patch(patch.mask, 1 - patch.lingering * patch.lingering);
    });
    if (dark_ > 0) {
        draw_darkness(canvas, hero);
    }
}

void FogView::draw_darkness(Canvas& canvas, Point hero) const {
    const Frame& frame = darkness_.frames.front();
    const Rect covered{hero.x + frame.offset.x, hero.y + frame.offset.y, frame.source.width, frame.source.height};
    const Colour ink = colours::ink.with_alpha(static_cast<std::uint8_t>(255 * dark_opacity * dark_));
    canvas.sprite(darkness_, hero, {.opacity = dark_opacity * dark_});
    canvas.fill({0, 0, screen.width, covered.y}, ink);
    canvas.fill({0, covered.bottom(), screen.width, screen.height - covered.bottom()}, ink);
    canvas.fill({0, covered.y, covered.x, covered.height}, ink);
    canvas.fill({covered.right(), covered.y, screen.width - covered.right(), covered.height}, ink);
}

} // namespace breath
