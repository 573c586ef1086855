#include "engine/engine.hpp"
#include "game/test_session.hpp"
#include "journey/map/generator.hpp"
#include "scenes/explore/landmarks.hpp"
#include "scenes/explore/tiling.hpp"
#include "support/catch.hpp"

namespace breath {
namespace {

constexpr int maps_per_land = 40;

Rect area_of(const Frame& frame, Point at) {
    return {at.x + frame.offset.x, at.y + frame.offset.y, frame.source.width, frame.source.height};
}

int open_cells_under(const Grid<Terrain>& terrain, const Rect& area) {
    int covered = 0;
    terrain.for_each_cell([&](Cell cell) {
        const Rect square{cell.x * tile, cell.y * tile, tile, tile};
        covered += is_open(terrain[cell]) && !square.overlap(area).empty() ? 1 : 0;
    });
    return covered;
}

bool shows_a_whole_landmark(const Grid<Terrain>& terrain, const Landmarks& landmarks, Cell hero) {
    const Point wanted = corner_of(hero) - screen.centre();
    const Rect view = screen.moved({std::clamp(wanted.x, 0, terrain.width * tile - screen.width),
                                    std::clamp(wanted.y, 0, terrain.height * tile - screen.height)});
    return std::any_of(landmarks.begin(), landmarks.end(), [&](const Landmark& landmark) {
        const Rect area = area_of(landmark.still->frames.front(), landmark.at);
        return view.overlap(area) == area;
    });
}

/// Every fourth map is the lesson's.
template <typename Visit>
void visit_maps(const Visit& visit) {
    TestSession session{{"--scene", "journey", "--seed", "3"}};
    for (const Land& land : session.run().content->lands) {
        const SharedAtlas atlas = session.game().engine().atlases.load("land_" + land.id);
        for (int seed = 0; seed < maps_per_land; ++seed) {
            INFO(land.id << ", seed " << seed);
            Random random{static_cast<std::uint64_t>(seed)};
            const Map map = generate_map({.lesson = seed % 4 == 0}, random);
            visit(map.terrain, place_landmarks(*atlas, map.terrain, seed));
        }
    }
}

} // namespace

TEST_CASE("A landmark never covers an open cell", "[landmarks]") {
    visit_maps([](const Grid<Terrain>& terrain, const Landmarks& landmarks) {
        REQUIRE_FALSE(landmarks.empty());
        int covered = 0;
        for (const Landmark& landmark : landmarks) {
            for (const Clip* clip : {landmark.still, landmark.moving}) {
                for (const Frame& frame : clip->frames) {
                    covered += open_cells_under(terrain, area_of(frame, landmark.at));
                }
            }
        }
        CHECK(covered == 0);
    });
}

TEST_CASE("Nearly every view of a map holds a whole landmark", "[landmarks]") {
    visit_maps([](const Grid<Terrain>& terrain, const Landmarks& landmarks) {
        int views = 0;
        int bare = 0;
        terrain.for_each_cell([&](Cell hero) {
            if (is_open(terrain[hero])) {
                ++views;
                bare += shows_a_whole_landmark(terrain, landmarks, hero) ? 0 : 1;
            }
        });
        CHECK(bare * 20 <= views);
    });
}

} // namespace breath
