#include "data/saves/tournament_format.hpp"

#include <algorithm>

#include "data/fields.hpp"
#include "data/saves/formats.hpp"

namespace breath {
namespace {

constexpr std::size_t max_saved_picks = 100;
/// Matches can still be played once the host has no steps left.
constexpr std::size_t max_saved_steps = max_tournament_steps + max_players;
/// Rage ends a duel long before this.
constexpr std::size_t max_saved_moves = 5'000;
constexpr std::array<std::string_view, 3> move_names{"blow", "reroll", "ability"};

void serialize_player_name(const JsonArchive& archive, std::string& name) {
    archive.text(name);
    try {
        name = name.empty() ? name : parse_name(name);
    } catch (const InputError&) {
        archive.expect(false);
    }
}

void serialize_player(const JsonArchive& archive, TournamentPlayer& player) {
    serialize_player_name(archive["name"], player.name);
    serialize_id(archive["character"], player.character);
}

void serialize_step(const JsonArchive& archive, TournamentStep& step) {
    archive["kind"].name(step.kind, tournament_step_names);
    archive["player"].number(step.player, 0, max_players - 1);
    if (step.kind == TournamentStep::Kind::arrival) {
        serialize_player(archive, step.details);
    } else if (step.kind == TournamentStep::Kind::rename) {
        serialize_player_name(archive["name"], step.details.name);
    }
}

void serialize_match_place(const JsonArchive& archive, int& match) {
    archive.number(match, 0, Bracket::place_count / 2 - 1);
}

void serialize_annulled(const JsonArchive& archive, AnnulledResult& result) {
    serialize_match_place(archive["match"], result.match);
    serialize_player(archive["winner"], result.winner);
    serialize_player(archive["loser"], result.loser);
}

void serialize_move(const JsonArchive& archive, DuelMove& move) {
    archive["kind"].name(move.kind, move_names);
    archive["number"].number(move.number, 0, max_roll);
}

void serialize_begun(const JsonArchive& archive, BegunMatch& played) {
    serialize_match_place(archive["match"], played.match);
    archive["upper"].number(played.rivals[0], 0, max_players - 1);
    archive["lower"].number(played.rivals[1], 0, max_players - 1);
    archive["offer"].list(played.offer, max_saved_picks, serialize_id);
    archive["picks"].list(played.picks, max_saved_picks,
                          [](const JsonArchive& pick, int& value) { pick.number(value, 0, max_saved_picks); });
    archive["moves"].list(played.moves, max_saved_moves, serialize_move);
}

} // namespace

void serialize(const JsonArchive& archive, Tournament& tournament) {
    archive["entrants"].list(tournament.entrants, max_players, serialize_player);
    archive["breath_rules"].flag(tournament.breath_rules);
    archive["controls"].name(tournament.controls, controls_names);
    archive["seed"].optional(tournament.seed, [](const JsonArchive& seed, std::uint64_t& value) { seed.seed(value); });
    archive["steps"].list(tournament.steps, max_saved_steps, serialize_step);
    archive["undone"].list(tournament.undone, max_saved_steps, serialize_step);
    archive["annulled"].list(tournament.annulled, max_saved_steps, serialize_annulled);
    archive["begun"].list(tournament.begun, Bracket::place_count, serialize_begun);
}

void require_possible(const Tournament& tournament) {
    require(std::ssize(tournament.entrants) >= min_players, "too few players");
    require(std::ranges::count(tournament.undone, TournamentStep::Kind::win, &TournamentStep::kind) <=
                std::ssize(tournament.annulled),
            "an undone result is not on record");
    Tournament redone = tournament;
    redone.steps.insert(redone.steps.end(), tournament.undone.rbegin(), tournament.undone.rend());
    if (!redone.steps.empty() || !redone.annulled.empty() || !redone.begun.empty()) {
        redone.bracket();
    }
}

} // namespace breath
