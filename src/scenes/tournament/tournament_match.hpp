#pragma once

#include "party/match_state.hpp"
#include "scenes/duel/match.hpp"
#include "session/tournament_store.hpp"

namespace breath {

Opponent opponent_for(Controls controls);

/// The tournament's next match. Each move is saved before it is animated.
class TournamentMatch : public Match {
public:
    TournamentMatch(TournamentStore& store, const Content& content, const Strings& strings);

    const MatchState& match() const { return match_; }
    Controls controls() const { return store_.get().controls; }
    /// In the bracket's order.
    std::array<FighterSetup, 2> rivals() const;

    const DuelSetup& setup() const override { return setup_; }
    Screen home() const override { return Screen::tournament; }
    std::span<const Link> ending() const override;

    Round attack(ClassicDuel& duel) override;

    bool resumes_after_draft() const override { return match_.duel.has_value(); }
    const Draft& open_draft() override { return match_.draft; }
    void take(int pick) override;
    BreathDuel open_duel() override { return match_.duel.value(); }
    std::optional<RoundResult> make_move(BreathDuel& duel, const DuelMove& move) override;

private:
    void keep_progress();
    void record(int winning_side);

    TournamentStore& store_;
    MatchState match_;
    DuelSetup setup_;
};

} // namespace breath
