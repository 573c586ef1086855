#include "scenes/explore/trip_view.hpp"

#include "engine/engine.hpp"
#include "scenes/explore/tiling.hpp"

namespace breath {

void draw_trip(Engine& engine, const Atlas& objects, const Map& map, const Trip& trip, Point camera, bool is_picked) {
    constexpr int hinted_steps = 3;
    constexpr double ripples_per_second = 12;
    constexpr int ripple_length = 8;
    const int last = static_cast<int>(trip.way.size()) - 1;
    const double time = engine.comfort.reduced_motion ? 0 : engine.canvas.clock();
    const int crest = static_cast<int>(time * ripples_per_second) % ripple_length;
    for (int index = 0; index < (is_picked ? last : std::min(last, hinted_steps)); ++index) {
        // A chevron would hide a stepping stone's number.
        if (map.terrain[trip.way[index]] == Terrain::ford) {
            continue;
        }
        const Heading heading = heading_between(trip.way[index], trip.way[index + 1]);
        const int nudge = index % ripple_length == crest ? 2 : 0;
        const char* kind = index >= trip.steps - trip.dark_steps && trip.dark_steps > 0 ? "dark_way/" : "way/";
        engine.canvas.sprite(objects.clip(kind + name_of(heading, heading_ids)),
                             feet_position(trip.way[index]) - camera +
                                 Point{stride(heading).x * nudge, stride(heading).y * nudge - 4});
    }
    if (last >= 0 && is_picked) {
        engine.canvas.sprite(objects.clip("way/end"), feet_position(trip.way.back()) - camera, {.time = time});
    }
}

} // namespace breath
