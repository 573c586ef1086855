#include <algorithm>
#include <array>
#include <cstdlib>
#include <set>
#include <utility>

#include "data/saves/run_2_to_3/run_2_to_3.hpp"
#include "rules/require.hpp"

namespace breath {
namespace {

/// A column and a row.
using Spot = std::pair<int, int>;

constexpr int longest_side = 128;
constexpr std::size_t most_things = 64;
/// No old run can hold these, and even a first run understands them.
constexpr std::array prizes{"quartz_point", "fishing_net", "dominoes", "firecracker"};

Spot spot_of(Json& cell) {
    return {count_in(cell, "x", longest_side), count_in(cell, "y", longest_side)};
}

std::set<Spot> open_spots(const Json& terrain) {
    const auto rows = terrain.get<std::vector<std::string>>();
    std::set<Spot> open;
    for (int y = 0; y < std::min<std::ptrdiff_t>(std::ssize(rows), longest_side); ++y) {
        for (int x = 0; x < std::min<std::ptrdiff_t>(std::ssize(rows[y]), longest_side); ++x) {
            if (std::string_view{".:+="}.find(rows[y][x]) != std::string_view::npos) {
                open.emplace(x, y);
            }
        }
    }
    return open;
}

/// The nearest spot that is free, with free ones all round it, and where the hero is not.
std::optional<Spot> roomy_spot_near(Spot wanted, const std::set<Spot>& free, Spot hero) {
    const auto distance = [&](Spot spot) {
        return std::abs(spot.first - wanted.first) + std::abs(spot.second - wanted.second);
    };
    const auto is_roomy = [&](Spot spot) {
        constexpr std::array offsets{-1, 0, 1};
        return std::ranges::all_of(offsets, [&](int x) {
            const auto is_free = [&](int y) { return free.contains(Spot(spot.first + x, spot.second + y)); };
            return std::ranges::all_of(offsets, is_free);
        });
    };
    std::optional<Spot> nearest;
    for (const Spot& spot : free) {
        if (spot != hero && (!nearest || distance(spot) < distance(*nearest)) && is_roomy(spot)) {
            nearest = spot;
        }
    }
    return nearest;
}

} // namespace

void map_2_to_3(Json& run) {
    Json& map = run.at("map");
    map.erase("whims");
    map["ford"] = 0;
    map["ford_is_open"] = false;
    Json& things = map.at("things");
    require(things.is_array() && things.size() <= most_things, "the things are not a short list");

    // The creature that is being fought stays where it is, since it leaves after its puzzle.
    const auto must_settle = [&](std::size_t index) {
        return things[index].at("kind") == "creature" && things[index].at("spent") == false &&
               run.at("facing") != index;
    };
    std::set<Spot> free = open_spots(map.at("terrain"));
    free.erase(spot_of(map.at("gate")));
    for (std::size_t index = 0; index < things.size(); ++index) {
        if (!must_settle(index)) {
            free.erase(spot_of(things[index].at("at")));
        }
    }
    for (std::size_t index = 0; index < things.size(); ++index) {
        Json& thing = things[index];
        if (thing.at("kind") == "creature") {
            thing.erase("home");
            thing["prize"] = prizes.at((run.at("step").get<std::size_t>() + index) % prizes.size());
        }
        if (!must_settle(index)) {
            continue;
        }
        if (const auto spot = roomy_spot_near(spot_of(thing.at("at")), free, spot_of(map.at("hero")))) {
            thing["at"] = {{"x", spot->first}, {"y", spot->second}};
            free.erase(*spot);
        } else {
            thing["spent"] = true;
        }
    }
}

} // namespace breath
