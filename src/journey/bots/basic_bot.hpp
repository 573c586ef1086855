#pragma once

#include "journey/bots/bot.hpp"
#include "journey/bots/explorer.hpp"

namespace breath {

/// Phase dispatch, pathfinding, and the choices that come down to comparing runs. Subclasses differ in how they value
/// a run.
class BasicBot : public Bot {
public:
    Command decide(const Run& seen) final;

protected:
    /// The worth of a run on its map, and of one whose satchel no longer counts.
    virtual double level_worth(const Run& run) = 0;
    virtual double build_worth(const Run& run) = 0;

    virtual int choose_path(const Run& seen) = 0;
    virtual DuelMove choose_move(const Run& seen) = 0;
    virtual Command choose_at_rest(const Run& seen) = 0;
    virtual Swap choose_swap(const Run& seen);

    Worth by_level() {
        return [this](const Run& run) { return level_worth(run); };
    }
    Worth by_build() {
        return [this](const Run& run) { return build_worth(run); };
    }

private:
    Command answer(const Run& seen);

    Explorer explorer_;
};

/// The index of the greatest of `count` values. The first wins a tie.
template <typename Score>
int best_index(std::size_t count, Score worth) {
    int best = 0;
    auto best_worth = worth(0);
    for (int index = 1; index < static_cast<int>(count); ++index) {
        if (const auto value = worth(index); value > best_worth) {
            best = index;
            best_worth = value;
        }
    }
    return best;
}

} // namespace breath
