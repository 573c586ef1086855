#include <algorithm>
#include <array>
#include <bit>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "data/saves/json_archive.hpp"
#include "data/saves/migrations.hpp"
#include "data/saves/stored_json.hpp"
#include "journey/random_streams.hpp"

// A migration must never read the current content or call the game's rules, because those will change. The random
// streams will not: every saved tournament depends on them.

namespace breath {
namespace {

/// The draft's row that version 1 dealt for a match, from the bases and ids of the items that it had.
Json offer_in_version_1(std::uint64_t seed, int match) {
    constexpr std::size_t row_length = 8;
    std::vector<std::pair<int, std::string_view>> row{
        {3, "sun_feather"},     {8, "jaguar_claw"},  {17, "thunder_stone"}, {5, "muiraquita"},
        {9, "armadillo_shell"}, {14, "leather_hat"}, {4, "acai_bowl"},      {12, "jatai_honey"},
        {13, "boto_shell"},     {4, "chili_pepper"}, {9, "ember_scale"},    {16, "fire_opal"},
        {6, "guarana"},         {8, "bamboo_flute"}, {15, "conch"},         {5, "kite"},
        {7, "saci_cap"},        {12, "pinwheel"},    {10, "spinning_top"},  {14, "peteca"},
        {17, "lucky_ribbon"},   {6, "hammock"},      {11, "iara_comb"},     {18, "passion_flower"},
        {5, "coffee_pot"},      {11, "berimbau"},    {20, "zabumba"},       {7, "strangler_vine"},
        {13, "cashew"},         {20, "hummingbird"}, {8, "clay_whistle"},   {14, "rue_sprig"},
        {19, "sieve"},          {3, "mandacaru"},    {7, "piranha_tooth"},  {15, "stingray_barb"},
        {6, "straw_fan"},       {10, "oil_lamp"},    {15, "comet_shard"},   {6, "coconut"},
        {12, "pestle"},         {16, "carranca"},    {4, "triangle"},       {10, "star_maraca"},
        {12, "accordion"},      {4, "moon_crystal"}, {9, "blowpipe"},       {18, "jangada_sail"}};
    Random dealer = stream_of(seed, Stream::draft, match);
    row = shuffled(std::move(row), dealer);
    row.resize(row_length);
    std::sort(row.begin(), row.end());
    Json ids = Json::array();
    for (const auto& item : row) {
        ids.push_back(std::string{item.second});
    }
    return ids;
}

/// A match's place and its two players.
struct MatchInVersion1 {
    int place = 0;
    int upper = 0;
    int lower = 0;
};

/// Makes version 1's draw, follows its fixed order of play, and returns the match after the last winner's, if any.
std::optional<MatchInVersion1> next_in_version_1(int players, std::uint64_t seed, const Json& winners) {
    require(players >= 3 && players <= 16, "too few players, or too many");
    constexpr std::array<int, 8> turns_for_bye{0, 4, 2, 6, 1, 5, 3, 7};
    const int width = static_cast<int>(std::bit_ceil(static_cast<unsigned>(players)));
    std::vector<int> order;
    while (std::ssize(order) < players) {
        order.push_back(static_cast<int>(order.size()));
    }
    Random draw = stream_of(seed, Stream::bracket);
    order = shuffled(std::move(order), draw);

    std::array<int, 32> holders{};
    std::array<int, 32> losers{};
    std::vector<int> schedule;
    auto drawn = order.begin();
    for (int place = width / 2; place < width; ++place) {
        const int upper = 2 * place;
        holders.at(place) = holders.at(upper) = *drawn++;
        if (turns_for_bye.at(place - width / 2) * width / 16 >= width - players) {
            holders.at(upper + 1) = *drawn++;
            schedule.push_back(place);
        }
    }
    for (const int place : {4, 5, 6, 7, 2, 3, 0, 1}) {
        if (place < width / 2 && (place != 0 || players > 3)) {
            schedule.push_back(place);
        }
    }
    require(winners.size() <= schedule.size(), "more winners than matches");
    for (std::size_t index = 0; index < schedule.size(); ++index) {
        const int place = schedule[index];
        const int feeder = 2 * place;
        const MatchInVersion1 match = place == 0 ? MatchInVersion1{place, losers[2], losers[3]}
                                                 : MatchInVersion1{place, holders.at(feeder), holders.at(feeder + 1)};
        if (index == winners.size()) {
            return match;
        }
        const bool upper_won = winners.at(index) == match.upper;
        require(upper_won || winners.at(index) == match.lower, "the winner is not in that match");
        holders.at(place) = upper_won ? match.upper : match.lower;
        losers.at(place) = upper_won ? match.lower : match.upper;
    }
    return std::nullopt;
}

/// Version 2 has steps in place of winners, and keeps each match under way with its players and the items on offer.
void tournament_1_to_2(Json& tournament) {
    const Json winners = tournament.at("winners");
    const Json picks = tournament.at("picks");
    const Json moves = tournament.at("moves");
    require(winners.is_array(), "the winners are not a list");
    for (const char* member : {"winners", "picks", "moves"}) {
        tournament.erase(member);
    }
    for (const char* member : {"steps", "undone", "annulled", "begun"}) {
        tournament[member] = Json::array();
    }
    if (winners.empty() && picks.empty() && moves.empty()) {
        return;
    }
    std::uint64_t seed = 0;
    JsonArchive{tournament, JsonArchive::Way::read}["seed"].seed(seed);
    const auto next = next_in_version_1(static_cast<int>(tournament.at("entrants").size()), seed, winners);
    for (const Json& winner : winners) {
        tournament["steps"].push_back(Json{{"kind", "win"}, {"player", winner}});
    }
    if (!picks.empty() || !moves.empty()) {
        require(next.has_value(), "the tournament is over");
        tournament["begun"].push_back(Json{{"match", next->place},
                                           {"upper", next->upper},
                                           {"lower", next->lower},
                                           {"offer", offer_in_version_1(seed, next->place)},
                                           {"picks", picks},
                                           {"moves", moves}});
    }
}

} // namespace

Migrations tournament_migrations() {
    static constexpr std::array<Migration, 1> steps{tournament_1_to_2};
    return steps;
}

} // namespace breath
