#pragma once

#include "scenes/duel/match.hpp"

#include <array>

namespace breath {

/// The two screens that share one duel's set-up.
struct DuelScreens {
    Screen setup;
    Screen duel;
};

/// A single duel, of Duel mode or of Party. Nothing of it is saved.
class FriendlyMatch : public Match {
public:
    FriendlyMatch(const Context& context, DuelSetup& setup, Dice& dice, DuelScreens screens);

    const DuelSetup& setup() const override { return played_; }
    Screen home() const override { return home_; }
    std::span<const Link> ending() const override { return ending_; }

    Round attack(ClassicDuel& duel) override;

    bool resumes_after_draft() const override { return false; }
    const Draft& open_draft() override;
    void take(int pick) override { setup_.draft.take(pick); }
    BreathDuel open_duel() override;
    std::optional<RoundResult> make_move(BreathDuel& duel, const DuelMove& move) override;

private:
    void count_win(std::optional<int> side);

    const Context& context_;
    DuelSetup& setup_;
    /// This duel's order of sides, and the wins before it.
    DuelSetup played_;
    Dice& dice_;
    Screen home_;
    std::array<Link, 3> ending_;
};

} // namespace breath
