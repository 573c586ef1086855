#include "scenes/explore/minimap.hpp"

#include "engine/graphics/canvas.hpp"

namespace breath {
namespace {

constexpr int scale = 2;
constexpr double blinks_per_second = 2;

/// Ground that the lantern has not reached is hatched as well as grey.
constexpr Colour unseen = colours::slate;

Colour colour_of(const Map& map, Cell cell) {
    const Terrain terrain = map.terrain[cell];
    if (terrain == Terrain::water || terrain == Terrain::fall || terrain == Terrain::stream) {
        return map.seen(cell) ? colours::blue : colours::night;
    }
    if (!is_open(terrain)) {
        return colours::none;
    }
    return map.seen(cell) ? colours::moss : unseen;
}

/// Each kind has a shape of its own as well as a colour.
void draw_mark(Canvas& canvas, MapObject::Kind kind, Point at) {
    switch (kind) {
    case MapObject::Kind::item:
        canvas.fill({at.x - 2, at.y, 5, 1}, colours::gold);
        canvas.fill({at.x, at.y - 2, 1, 5}, colours::gold);
        return canvas.fill({at.x - 1, at.y - 1, 3, 3}, colours::gold);
    case MapObject::Kind::oil:
        return canvas.fill({at.x, at.y - 1, 2, 3}, colours::amber);
    case MapObject::Kind::encounter:
        canvas.fill({at.x - 1, at.y - 1, 3, 3}, colours::sky);
        return canvas.fill({at.x, at.y, 1, 1}, colours::ink);
    case MapObject::Kind::creature:
        for (const Point offset : {Point{0, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
            canvas.fill({at.x + offset.x, at.y + offset.y, 1, 1}, colours::coral);
        }
    }
}

} // namespace

Point minimap_size(const Map& map) {
    return {map.terrain.width * scale, map.terrain.height * scale};
}

void draw_minimap(Canvas& canvas, const Map& map, Point corner) {
    const auto place = [corner](Cell cell) { return corner + Point{cell.x * scale, cell.y * scale}; };
    for (int y = 0; y < map.terrain.height; ++y) {
        for (int x = 0, end = 0; x < map.terrain.width; x = end) {
            const Colour colour = colour_of(map, {x, y});
            while (end < map.terrain.width && colour_of(map, {end, y}).argb == colour.argb) {
                ++end;
            }
            if (colour.alpha() != 0) {
                const int rows = colour.argb == unseen.argb ? 1 : scale;
                canvas.fill({place({x, y}).x, place({x, y}).y, (end - x) * scale, rows}, colour);
            }
        }
    }
    const Point gate = place(map.gate);
    canvas.fill({gate.x - 2, gate.y - 4, 6, 6}, colours::lilac);
    canvas.fill({gate.x, gate.y - 2, 2, 4}, colours::ink);
    for (const MapObject& object : map.objects) {
        if (!object.spent && map.seen(object.at)) {
            draw_mark(canvas, object.kind, place(object.at));
        }
    }
    const Rect hero{place(map.hero).x, place(map.hero).y, scale, scale};
    canvas.fill(hero.inset(std::fmod(canvas.clock() * blinks_per_second, 1) < 0.6 ? -1 : 0), colours::white);
}

} // namespace breath
