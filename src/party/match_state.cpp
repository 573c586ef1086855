#include "party/match_state.hpp"

#include <utility>

#include "journey/content.hpp"
#include "journey/random_streams.hpp"
#include "rules/require.hpp"

namespace breath {
namespace {

MatchState fresh_match(const Tournament& tournament, int place, std::array<int, 2> rivals, const Content& content) {
    const std::uint64_t seed = tournament.seed.value();
    const int index = place + Bracket::place_count * tournament.replays(place);
    Random dealer = stream_of(seed, Stream::draft, index);
    MatchState match{.played = {place, rivals},
                     .dice = Dice{stream_of(seed, Stream::dice, index).state()},
                     .draft = deal_draft(content, dealer)};
    match.toss = roll_for_first_attack(match.dice);
    for (const Item* item : match.draft.row) {
        match.played.offer.push_back(item->id);
    }
    return match;
}

MatchState resumed_match(const Tournament& tournament, const BegunMatch& played, const Content& content) {
    require(tournament.breath_rules, "the Classic rules have no draft");
    require(std::ssize(played.offer) / 2 >= content.breath.draft_picks, "the draft would run out of items");
    MatchState match = fresh_match(tournament, played.match, played.rivals, content);
    match.draft.row.clear();
    for (const std::string& id : played.offer) {
        match.draft.row.push_back(find_id(content.items, id));
        require(match.draft.row.back() != nullptr, "an item on offer is gone");
    }
    for (const int pick : played.picks) {
        match.take(pick);
    }
    for (const DuelMove& move : played.moves) {
        require(match.duel.has_value(), "the draft is not over");
        play(match.duel.value(), move, match.dice);
        require(!match.duel.value().winner(), "a match that is over has no result");
    }
    match.played = played;
    return match;
}

} // namespace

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
    played.picks.push_back(pick);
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
    const std::optional<int> place = bracket.next();
    require(place.has_value(), "the tournament is over");
    if (const BegunMatch* played = tournament.progress(bracket, place.value())) {
        return resumed_match(tournament, *played, content);
    }
    const auto [upper, lower] = bracket.rivals(place.value());
    return fresh_match(tournament, place.value(), {upper.value(), lower.value()}, content);
}

bool can_resume(const Tournament& tournament, const BegunMatch& played, const Content& content) {
    try {
        resumed_match(tournament, played, content);
        return true;
    } catch (const std::invalid_argument&) {
        return false;
    }
}

} // namespace breath
