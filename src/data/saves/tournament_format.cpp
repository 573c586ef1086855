#include "data/saves/tournament_format.hpp"

#include <set>

#include "data/fields.hpp"
#include "party/players.hpp"

namespace breath {
namespace {

constexpr std::size_t max_saved_picks = 100;
/// Rage ends a duel long before this.
constexpr std::size_t max_saved_moves = 5'000;
constexpr std::array<std::string_view, 3> move_names{"blow", "reroll", "ability"};

bool is_name(const std::string& text) {
    try {
        return parse_name(text) == text;
    } catch (const InputError&) {
        return false;
    }
}

void serialize_player(const JsonArchive& archive, TournamentPlayer& player) {
    archive["name"].text(player.name);
    require(player.name.empty() || is_name(player.name), "not a name");
    archive["character"].text(player.character);
}

void serialize_move(const JsonArchive& archive, DuelMove& move) {
    archive["kind"].name(move.kind, move_names);
    archive["number"].number(move.number, 0, max_roll);
}

} // namespace

void serialize(const JsonArchive& archive, Tournament& tournament) {
    archive["entrants"].list(tournament.players, max_players, serialize_player);
    archive["breath_rules"].flag(tournament.breath_rules);
    archive["controls"].name(tournament.controls, controls_names);
    archive["seed"].optional(tournament.seed, [](const JsonArchive& seed, std::uint64_t& value) { seed.seed(value); });
    archive["winners"].list(tournament.winners, max_players,
                            [](const JsonArchive& winner, int& value) { winner.number(value, 0, max_players - 1); });
    archive["picks"].list(tournament.picks, max_saved_picks,
                          [](const JsonArchive& pick, int& value) { pick.number(value, 0, max_saved_picks); });
    archive["moves"].list(tournament.moves, max_saved_moves, serialize_move);
}

void require_possible(const Tournament& tournament, const Content& content) {
    const std::vector<std::string> cast = all_characters(content);
    std::set<std::string> free(cast.begin(), cast.end());
    for (const TournamentPlayer& player : tournament.players) {
        require(free.erase(player.character) == 1, "a character is unknown, or taken");
    }
    require(std::ssize(tournament.players) >= min_players, "too few players");
    if (!tournament.picks.empty() || !tournament.moves.empty()) {
        next_match(tournament, content);
    } else if (!tournament.winners.empty()) {
        tournament.bracket();
    }
}

} // namespace breath
