#include <array>

#include "data/saves/migrations.hpp"
#include "data/saves/stored_json.hpp"
#include "rules/require.hpp"

namespace breath {
namespace {

/// Version 2 has steps in place of winners. The match in hand starts again, because its picks and moves were made
/// under other Breath rules.
void tournament_1_to_2(Json& tournament) {
    const Json winners = tournament.at("winners");
    require(winners.is_array(), "the winners are not a list");
    for (const char* member : {"winners", "picks", "moves"}) {
        tournament.erase(member);
    }
    for (const char* member : {"steps", "undone", "annulled", "begun"}) {
        tournament[member] = Json::array();
    }
    for (const Json& winner : winners) {
        tournament["steps"].push_back(Json{{"kind", "win"}, {"player", winner}});
    }
}

} // namespace

Migrations tournament_migrations() {
    static constexpr std::array<Migration, 1> steps{tournament_1_to_2};
    return steps;
}

} // namespace breath
