#pragma once

#include "scenes/common/game_scene.hpp"
#include "session/duel_setup.hpp"

#include <memory>

namespace breath {

/// A duel between two players: supplies its dice, records its moves, and says which screens follow it.
class Match {
public:
    Match() = default;
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;
    virtual ~Match() = default;

    virtual const DuelSetup& setup() const = 0;
    /// The screen where the match was set up.
    virtual Screen home() const = 0;
    /// The links in the menu that follows the match.
    virtual std::span<const Link> ending() const = 0;

    // By the Classic rules.
    virtual Round attack(ClassicDuel& duel) = 0;

    // By the Breath rules. The draft from `open_draft` reflects each pick, and lives as long as the match.
    /// Whether the draft was finished before the match was opened.
    virtual bool resumes_after_draft() const = 0;
    virtual const Draft& open_draft() = 0;
    virtual void take(int pick) = 0;
    virtual BreathDuel open_duel() = 0;
    virtual std::optional<RoundResult> make_move(BreathDuel& duel, const DuelMove& move) = 0;
};

using SharedMatch = std::shared_ptr<Match>;

} // namespace breath
