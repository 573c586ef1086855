#pragma once

#include "journey/bots/bot.hpp"
#include "journey/bots/explorer.hpp"

namespace breath {

/// Phase dispatch and pathfinding, shared by the bots. Subclasses differ in how they value the choices.
class BasicBot : public Bot, protected Valuation {
public:
    Command decide(const Run& seen) final;

protected:
    virtual int choose_path(const Run& seen) = 0;
    virtual DuelMove choose_move(const Run& seen) = 0;
    virtual Command choose_at_rest(const Run& seen) = 0;
    virtual Command choose_swap(const Run& seen) = 0;

private:
    Command answer(const Run& seen);

    Explorer explorer_;
};

/// The index of the greatest of `count` values. The first wins a tie.
template <typename Worth>
int best_index(std::size_t count, Worth worth) {
    int best = 0;
    double best_worth = worth(0);
    for (int index = 1; index < static_cast<int>(count); ++index) {
        if (const double value = worth(index); value > best_worth) {
            best = index;
            best_worth = value;
        }
    }
    return best;
}

} // namespace breath
