#include "party/tournament.hpp"

#include <algorithm>
#include <utility>

#include "journey/random_streams.hpp"
#include "rules/require.hpp"

namespace breath {

std::vector<TournamentPlayer> Tournament::players() const {
    std::vector<TournamentPlayer> all = entrants;
    for (const TournamentStep& step : steps) {
        if (step.kind == TournamentStep::Kind::arrival) {
            all.push_back(step.details);
        } else if (step.kind == TournamentStep::Kind::rename) {
            all.at(step.player).name = step.details.name;
        }
    }
    return all;
}

Bracket Tournament::bracket() const {
    require(seed.has_value(), "the bracket has not been made");
    Bracket made{static_cast<int>(entrants.size()), stream_of(seed.value(), Stream::bracket)};
    for (const TournamentStep& step : steps) {
        follow_step(made, step);
    }
    return made;
}

int Tournament::replays(int match) const {
    return static_cast<int>(std::ranges::count(annulled, match, &AnnulledResult::match));
}

const BegunMatch* Tournament::progress(const Bracket& made, int match) const {
    const auto found = std::ranges::find(begun, match, &BegunMatch::match);
    const bool fits = found != begun.end() && made.rivals(match) == Bracket::Rivals{found->rivals[0], found->rivals[1]};
    return fits ? &*found : nullptr;
}

std::optional<int> Tournament::rival_for_arrival() const {
    const Bracket made = bracket();
    std::vector<int> idle;
    for (int player = 0; player < made.players(); ++player) {
        if (const std::optional<int> match = made.match_of(player); !match || progress(made, *match) == nullptr) {
            idle.push_back(player);
        }
    }
    const std::vector<int> fairest = made.fairest_rivals(std::move(idle));
    Random lot = stream_of(seed.value(), Stream::bracket, made.players());
    return fairest.empty() ? std::nullopt : std::optional{pick(fairest, lot)};
}

void Tournament::take(const TournamentStep& step) {
    Bracket made = bracket();
    follow_step(made, step);
    std::erase_if(begun, [&](const BegunMatch& played) {
        // A newcomer does not inherit the moves of one whose arrival was undone.
        return step.kind == TournamentStep::Kind::arrival
                   ? std::ranges::max(played.rivals) >= made.players() - 1
                   : step.kind == TournamentStep::Kind::win && played.match == made.results().back();
    });
    steps.push_back(step);
    undone.clear();
}

void Tournament::undo() {
    require(!steps.empty(), "there is nothing to undo");
    if (steps.back().kind == TournamentStep::Kind::win) {
        const Bracket made = bracket();
        const std::vector<TournamentPlayer> all = players();
        const int match = made.results().back();
        annulled.push_back({match, all.at(made.at(match).value()), all.at(made.loser(match).value())});
    }
    undone.push_back(std::move(steps.back()));
    steps.pop_back();
}

void Tournament::redo() {
    require(!undone.empty(), "there is nothing to redo");
    if (undone.back().kind == TournamentStep::Kind::win) {
        annulled.pop_back();
    }
    steps.push_back(std::move(undone.back()));
    undone.pop_back();
}

void Tournament::keep(const BegunMatch& played) {
    std::erase_if(begun, [&played](const BegunMatch& other) { return other.match == played.match; });
    begun.push_back(played);
}

void Tournament::clear_bracket() {
    *this = {.entrants = players(), .breath_rules = breath_rules, .controls = controls};
}

void follow_step(Bracket& bracket, const TournamentStep& step) {
    switch (step.kind) {
    case TournamentStep::Kind::win:
        return bracket.record(step.player, Bracket::Outcome::played);
    case TournamentStep::Kind::walkover:
        return bracket.record(step.player, Bracket::Outcome::walkover);
    case TournamentStep::Kind::withdraw:
        return bracket.withdraw(step.player);
    case TournamentStep::Kind::bring_back:
        return bracket.bring_back(step.player);
    case TournamentStep::Kind::arrival:
        return bracket.add_against(step.player);
    case TournamentStep::Kind::rename:
        return require(step.player >= 0 && step.player < bracket.players(), "there is no such player");
    case TournamentStep::Kind::call:
        return bracket.call(step.player);
    case TournamentStep::Kind::postpone:
        return bracket.postpone(step.player);
    }
}

} // namespace breath
