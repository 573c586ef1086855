#include "scenes/explore/landmarks.hpp"

#include "scenes/explore/tiling.hpp"

namespace breath {
namespace {

constexpr int kinds_on_land = 8;
constexpr int kinds_afloat = 2;
constexpr int max_per_kind = 2;
/// Pixels of water around a floating landmark, to keep it off the banks.
constexpr int water_margin = 7;
// Distances in cells.
constexpr int min_gap = 4;
constexpr int min_gap_from_gate = 2;
constexpr int viewing_distance = 4;

/// The bounding box of every frame of both clips, relative to their position.
Rect bounds_of(const Landmark& landmark) {
    Point top_left = landmark.still->frames.front().offset;
    Point bottom_right = top_left;
    for (const Clip* clip : {landmark.still, landmark.moving}) {
        for (const Frame& frame : clip->frames) {
            top_left = {std::min(top_left.x, frame.offset.x), std::min(top_left.y, frame.offset.y)};
            bottom_right = {std::max(bottom_right.x, frame.offset.x + frame.source.width),
                            std::max(bottom_right.y, frame.offset.y + frame.source.height)};
        }
    }
    return {top_left.x, top_left.y, bottom_right.x - top_left.x, bottom_right.y - top_left.y};
}

class LandmarkPlacer {
public:
    LandmarkPlacer(const Atlas& land, const Grid<Terrain>& terrain, int salt)
        : land_(land), terrain_(terrain), salt_(salt) {}

    /// The atlas lists the largest landmarks first. They are placed first because they fit in the fewest places.
    Landmarks place_all() {
        for (int round = 0; round < max_per_kind; ++round) {
            for (int kind = 0; kind < kinds_on_land; ++kind) {
                place_one("landmark/" + std::to_string(kind), Terrain::thicket);
            }
            for (int kind = 0; kind < kinds_afloat; ++kind) {
                place_one("afloat/" + std::to_string(kind), Terrain::water);
            }
        }
        return std::move(placed_);
    }

private:
    void place_one(const std::string& name, Terrain footing) {
        Landmark landmark{.still = &land_.clip(name + "/still"), .moving = &land_.clip(name + "/moving")};
        const Rect bounds = bounds_of(landmark).inset(footing == Terrain::water ? -water_margin : 0);
        const Cell size{(bounds.width + tile - 1) / tile, (bounds.height + tile - 1) / tile};
        int best = -1;
        terrain_.for_each_cell([&](Cell corner) {
            const Rect plot{corner.x, corner.y, size.x, size.y};
            if (fits_terrain(plot, footing) && is_far_from_others(plot, landmark.still)) {
                if (const int score = visibility(plot); score > best) {
                    best = score;
                    landmark.plot = plot;
                }
            }
        });
        if (best >= 0) {
            const Point slack{(size.x * tile - bounds.width) / 2, size.y * tile - bounds.height};
            landmark.at = corner_of({landmark.plot.x, landmark.plot.y}) + slack - bounds.corner();
            placed_.push_back(landmark);
        }
    }

    /// On land, the top of a landmark may rise in front of the cliff.
    bool fits_terrain(const Rect& plot, Terrain footing) const {
        const auto is_footing = [footing](Terrain terrain) { return terrain == footing; };
        const auto is_backing = [footing](Terrain terrain) {
            return terrain == footing ||
                   (footing == Terrain::thicket && (terrain == Terrain::cliff || terrain == Terrain::plateau));
        };
        const auto is_sight = [](Terrain terrain) { return terrain == Terrain::ruin || terrain == Terrain::fall; };
        return count({plot.x, plot.bottom() - 1, plot.width, 1}, is_footing) == plot.width &&
               count(plot, is_backing) == plot.width * plot.height &&
               count(plot.inset(-1),
                     [](Terrain terrain) { return terrain == Terrain::bridge || terrain == Terrain::ford; }) == 0 &&
               count(plot.inset(-min_gap_from_gate), is_sight) == 0;
    }

    /// Two of a kind are at least a screen apart.
    bool is_far_from_others(const Rect& plot, const Clip* kind) const {
        return std::none_of(placed_.begin(), placed_.end(), [&](const Landmark& other) {
            const bool in_one_view = std::abs(other.plot.x - plot.x) * tile < screen.width &&
                                     std::abs(other.plot.y - plot.y) * tile < screen.height;
            return !other.plot.inset(-min_gap).overlap(plot).empty() || (other.still == kind && in_one_view);
        });
    }

    /// Scores a plot by the open ground near it. The row just in front counts most, and noise varies the choice.
    int visibility(const Rect& plot) const {
        return count(plot.inset(-viewing_distance), is_open) +
               4 * count({plot.x, plot.bottom(), plot.width, 1}, is_open) +
               scatter({plot.x, plot.y}, salt_ + static_cast<int>(placed_.size()), 16);
    }

    template <typename Matches>
    int count(const Rect& cells, const Matches& matches) const {
        const Rect within = cells.overlap({0, 0, terrain_.width, terrain_.height});
        int found = 0;
        for (int y = within.y; y < within.bottom(); ++y) {
            for (int x = within.x; x < within.right(); ++x) {
                found += matches(terrain_[{x, y}]) ? 1 : 0;
            }
        }
        return found;
    }

    const Atlas& land_;
    const Grid<Terrain>& terrain_;
    int salt_;
    Landmarks placed_;
};

} // namespace

Landmarks place_landmarks(const Atlas& land, const Grid<Terrain>& terrain, int salt) {
    return LandmarkPlacer{land, terrain, salt}.place_all();
}

const Landmark* landmark_on(const Landmarks& landmarks, Cell cell) {
    const auto found = std::find_if(landmarks.begin(), landmarks.end(), [cell](const Landmark& landmark) {
        return landmark.plot.contains({cell.x, cell.y});
    });
    return found != landmarks.end() ? &*found : nullptr;
}

} // namespace breath
