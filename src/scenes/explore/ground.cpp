#include "scenes/explore/ground.hpp"

#include "engine/graphics/canvas.hpp"
#include "scenes/explore/tiling.hpp"

namespace breath {
namespace {

constexpr int grounds = 4;
constexpr int variants = 3;
constexpr int decals = 8;
constexpr int drifts = 6;
constexpr int waysides = 4;
constexpr int floats = 3;
constexpr int shores = 4;
/// The tallest piece is a cliff.
constexpr int overhang = 3 * tile;

} // namespace

Ground::Ground(const Atlas& land, const Grid<Terrain>& terrain, const Landmarks& landmarks, int salt)
    : land_(land), terrain_(terrain), salt_(salt) {
    using enum Terrain;
    const auto one_of = [this](std::vector<Terrain> kinds) {
        return [this, kinds = std::move(kinds)](Cell cell) {
            return std::find(kinds.begin(), kinds.end(), nearest_in(terrain_, cell)) != kinds.end();
        };
    };
    terrain_.for_each_cell(
        [&](Cell cell) { lay("ground/" + std::to_string(scatter(cell, salt_, grounds)), corner_of(cell)); });
    lay_autotiles("meadow", [this](Cell cell) { return is_meadow(cell); });
    lay_autotiles("shade", one_of({thicket, ruin, cliff, plateau}));
    lay_autotiles("path", one_of({path, bridge}));
    lay_autotiles("paving", one_of({paving}));
    lay_autotiles("water", one_of({water, bridge, ford, fall}));
    lay_autotiles("cliff", one_of({plateau, stream}));
    terrain_.for_each_cell([&](Cell cell) {
        if (terrain_[cell] == water) {
            lay_water_details(cell, landmark_on(landmarks, cell) != nullptr);
        } else {
            lay_details(cell);
        }
    });
    terrain_.for_each_cell([this](Cell cell) { lay_river_pieces(cell); });
}

void Ground::draw(Canvas& canvas, Point camera) const {
    const Rect view{camera.x - tile, camera.y - overhang, screen.width + 2 * tile, screen.height + 2 * overhang};
    for (const Piece& piece : pieces_) {
        if (view.contains(piece.at)) {
            canvas.sprite(*piece.clip, piece.at - camera);
        }
    }
}

template <typename Covers>
void Ground::lay_autotiles(const std::string& layer, const Covers& covers) {
    for (int y = 0; y <= terrain_.height; ++y) {
        for (int x = 0; x <= terrain_.width; ++x) {
            if (const int mask = corner_mask({x, y}, covers); mask != 0) {
                lay(layer + "/" + std::to_string(mask) + "/" + std::to_string(scatter({x, y}, salt_ + 1, variants)),
                    autotile_place({x, y}));
            }
        }
    }
}

void Ground::lay_river_pieces(Cell cell) {
    const Terrain here = terrain_[cell];
    const Terrain west = nearest_in(terrain_, cell + stride(Heading::west));
    const Terrain east = nearest_in(terrain_, cell + stride(Heading::east));
    if (here == Terrain::stream || here == Terrain::fall) {
        const char* part = west != here ? "left" : east != here ? "right" : "middle";
        lay(std::string{here == Terrain::fall ? "fall/" : "stream/"} + part, corner_of(cell));
    } else if (here == Terrain::bridge) {
        lay("bridge/middle", corner_of(cell));
    } else if (is_open(here) && (east == Terrain::bridge || west == Terrain::bridge)) {
        lay(east == Terrain::bridge ? "bridge/left" : "bridge/right", corner_of(cell));
    }
}

void Ground::lay_details(Cell cell) {
    const Terrain here = terrain_[cell];
    const int noise = scatter(cell, salt_ + 4, 100);
    // A drift sprite is wider than its cell, so it is not placed next to water, paving or a path.
    const bool has_room =
        beside(cell, Terrain::water) + beside(cell, Terrain::ford) + beside(cell, Terrain::paving) == 0;
    const int drift_chance = beside(cell, Terrain::path) > 0 ? 0 : beside(cell, Terrain::thicket) > 0 ? 42 : 20;
    if (here == Terrain::ground && has_room && noise < drift_chance) {
        lay_any("drift", drifts, cell, spot_in(cell));
    } else if ((here == Terrain::ground || here == Terrain::plateau) && noise >= 58) {
        lay_any("decal", decals, cell, spot_in(cell));
    } else if (here == Terrain::path && beside(cell, Terrain::bridge) == 0 && noise < 22) {
        lay_any("wayside", waysides, cell, corner_of(cell) + Point{tile / 2, tile / 2});
    }
}

void Ground::lay_water_details(Cell cell, bool under_landmark) {
    const int noise = scatter(cell, salt_ + 4, 100);
    const int banks = static_cast<int>(headings.size()) - beside(cell, Terrain::water);
    Point to_bank;
    for (const Heading way : headings) {
        if (nearest_in(terrain_, cell + stride(way)) != Terrain::water) {
            to_bank = to_bank + Point{stride(way).x * 8, stride(way).y * 6};
        }
    }
    // The corners of a pond would look square if they were bare.
    const bool planted = banks >= 2 || (banks == 1 && noise < 24 && !under_landmark);
    if (banks == 0 && noise < 36 && !under_landmark) {
        lay_any("float", floats, cell, spot_in(cell));
    } else if (planted &&
               beside(cell, Terrain::bridge) + beside(cell, Terrain::ford) + beside(cell, Terrain::fall) == 0) {
        lay_any("shore", shores, cell, corner_of(cell) + Point{tile / 2, tile / 2} + to_bank);
    }
}

void Ground::lay_any(const char* kind, int count, Cell cell, Point at) {
    lay(std::string{kind}.append("/").append(std::to_string(scatter(cell, salt_ + 5, count))), at);
}

int Ground::beside(Cell cell, Terrain kind) const {
    return static_cast<int>(std::count_if(headings.begin(), headings.end(), [&](Heading way) {
        return nearest_in(terrain_, cell + stride(way)) == kind;
    }));
}

Point Ground::spot_in(Cell cell) const {
    return corner_of(cell) + Point{6 + scatter(cell, salt_ + 2, 12), 6 + scatter(cell, salt_ + 3, 12)};
}

/// Uses noise, smoothed over the neighbouring cells so that meadows form patches.
bool Ground::is_meadow(Cell cell) const {
    int sum = 0;
    for (int y = -2; y <= 2; ++y) {
        for (int x = -2; x <= 2; ++x) {
            sum += (scatter(cell + Cell{x, y}, salt_ + 6, 21) - 10) * (3 - std::abs(x)) * (3 - std::abs(y));
        }
    }
    return sum > 25;
}

} // namespace breath
