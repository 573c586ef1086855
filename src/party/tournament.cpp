#include "party/tournament.hpp"

#include <utility>

#include "journey/random_streams.hpp"
#include "rules/require.hpp"

namespace breath {

Bracket Tournament::bracket() const {
    require(seed.has_value(), "the draw has not been made");
    Bracket drawn{static_cast<int>(players.size()), stream_of(seed.value(), Stream::bracket)};
    for (const int winner : winners) {
        drawn.record(winner);
    }
    return drawn;
}

void Tournament::record(int winner) {
    bracket().record(winner);
    winners.push_back(winner);
    picks.clear();
    moves.clear();
}

void Tournament::reset_draw() {
    *this = {.players = std::move(players), .breath_rules = breath_rules, .controls = controls};
}

Toss roll_for_first_attack(Dice& dice) {
    Toss toss;
    while (toss.rolls.empty() || toss.rolls.back()[0] == toss.rolls.back()[1]) {
        const int first = dice.roll();
        toss.rolls.push_back({first, dice.roll()});
    }
    return toss;
}

void MatchState::take(int pick) {
    require(pick >= 0 && pick < std::ssize(draft.row), "there is no such item");
    draft.take(pick);
    if (draft.done()) {
        const Fighter fighter = even_fighter({}, true);
        duel = start_draft_duel(draft, fighter, fighter, dice);
    }
}

Fighter even_fighter(std::string name, bool breath_rules) {
    constexpr int power = 45;
    return {std::move(name), default_energy(breath_rules), power};
}

MatchState next_match(const Tournament& tournament, const Content& content) {
    const Bracket bracket = tournament.bracket();
    require(bracket.next().has_value(), "the tournament is over");
    const int place = bracket.next().value();
    const auto [upper, lower] = bracket.rivals(place);
    const std::uint64_t seed = tournament.seed.value();
    Random dealer = stream_of(seed, Stream::draft, place);
    MatchState match{.place = place,
                     .rivals = {upper.value(), lower.value()},
                     .dice = Dice{stream_of(seed, Stream::dice, place).state()},
                     .draft = deal_draft(content, dealer)};
    match.toss = roll_for_first_attack(match.dice);

    require(tournament.breath_rules || tournament.picks.empty(), "the Classic rules have no draft");
    for (const int pick : tournament.picks) {
        match.take(pick);
    }
    for (const DuelMove& move : tournament.moves) {
        require(match.duel.has_value(), "the draft is not over");
        play(match.duel.value(), move, match.dice);
        require(!match.duel.value().winner(), "a match that is over has no result");
    }
    return match;
}

} // namespace breath
