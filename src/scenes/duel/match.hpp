#pragma once

#include "scenes/common/game_scene.hpp"
#include "session/duel_setup.hpp"

#include <memory>

namespace breath {

/// What a duel between two players is part of: where its dice come from, who is told of its moves, and where it leads.
class Match {
public:
    Match() = default;
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;
    virtual ~Match() = default;

    virtual const DuelSetup& setup() const = 0;
    /// Where it was prepared.
    virtual Screen home() const = 0;
    /// The menu after it.
    virtual std::span<const Link> ending() const = 0;

    // By the Classic rules.
    virtual Round attack(ClassicDuel& duel) = 0;

    // By the Breath rules. The draft follows each pick, for as long as the match lives.
    /// Whether the draft was finished before the match was opened.
    virtual bool resumes_after_draft() const = 0;
    virtual const Draft& open_draft() = 0;
    virtual void take(int pick) = 0;
    virtual BreathDuel open_duel() = 0;
    virtual std::optional<RoundResult> make_move(BreathDuel& duel, const DuelMove& move) = 0;
};

using SharedMatch = std::shared_ptr<Match>;

} // namespace breath
