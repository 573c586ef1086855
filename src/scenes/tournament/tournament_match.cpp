#include "scenes/tournament/tournament_match.hpp"

#include "journey/content.hpp"
#include "party/players.hpp"
#include "session/tournament_names.hpp"

namespace breath {

Opponent opponent_for(Controls controls) {
    constexpr std::array opponents{Opponent::any_device, Opponent::one_keyboard, Opponent::pad_and_keyboard,
                                   Opponent::two_pads};
    return opponents.at(static_cast<std::size_t>(controls));
}

TournamentMatch::TournamentMatch(TournamentStore& store, const Content& content, const Strings& strings)
    : store_(store), match_(next_match(store_.get(), content)) {
    if (!store_.get().undone.empty()) {
        // Otherwise a host could look at the new dice, and then choose between the two results.
        store_.change([](Tournament& edited) { edited.undone.clear(); });
    }
    const Tournament& tournament = store_.get();
    const std::vector<TournamentPlayer> players = tournament.players();
    const std::vector<std::string> names = shown_names(strings, players);
    for (const int side : {0, 1}) {
        const int player = match_.player_on(side);
        setup_.sides.at(side) = {even_fighter(names.at(player), tournament.breath_rules),
                                 look_of(players.at(player), content)};
    }
    setup_.opponent = opponent_for(tournament.controls);
    // The toss can swap the fighters' sides, but each player keeps the same device.
    setup_.seats_swapped = match_.toss.winner() == 1;
    setup_.breath_rules = tournament.breath_rules;
    setup_.land = static_cast<int>(tournament.bracket().results().size() % content.lands.size());
}

std::array<FighterSetup, 2> TournamentMatch::rivals() const {
    return setup_.seats_swapped ? std::array{setup_.sides[1], setup_.sides[0]} : setup_.sides;
}

std::span<const Link> TournamentMatch::ending() const {
    static constexpr std::array<Link, 1> onward{
        {{{245, 280, 150, 22}, "tournament.to_bracket", "", Screen::tournament}}};
    return onward;
}

Round TournamentMatch::attack(ClassicDuel& duel) {
    const Round round = duel.play(match_.dice.roll());
    if (const std::optional<int> winner = duel.winner()) {
        record(*winner);
    }
    return round;
}

void TournamentMatch::take(int pick) {
    match_.take(pick);
    keep_progress();
}

std::optional<RoundResult> TournamentMatch::make_move(BreathDuel& duel, const DuelMove& move) {
    std::optional<RoundResult> round_result = play(duel, move, match_.dice);
    if (const std::optional<int> winner = duel.winner()) {
        record(*winner);
    } else {
        match_.played.moves.push_back(move);
        keep_progress();
    }
    return round_result;
}

void TournamentMatch::keep_progress() {
    store_.change([this](Tournament& tournament) { tournament.keep(match_.played); });
}

void TournamentMatch::record(int winning_side) {
    store_.change([&](Tournament& tournament) {
        tournament.take({TournamentStep::Kind::win, match_.player_on(winning_side)});
    });
    store_.has_new_result = true;
}

} // namespace breath
