#include "journey/bots/basic_bot.hpp"
#include "journey/bots/shopping.hpp"
#include "journey/random_streams.hpp"

namespace breath {
namespace {

class Passive : public BasicBot {
public:
    explicit Passive(Random random) : random_(random) {}

private:
    /// It values all items equally, so it keeps the first ones that it finds.
    double level_worth(const Run& run) override { return static_cast<double>(run.satchel.size()); }
    double build_worth(const Run& /*run*/) override { return random_.between(0, 99); }
    int choose_path(const Run& seen) override { return any_index(seen.fork.size()); }
    DuelMove choose_move(const Run& seen) override { return {DuelMove::Kind::blow, seen.duel.value().face}; }

    Command choose_at_rest(const Run& seen) override {
        const int slot = pick(open_slots(seen), random_);
        if (const Keep keep{any_index(seen.satchel.size()), slot}; allows(seen, keep)) {
            return keep;
        }
        const Command command = pick(std::vector<Command>{RaiseRank{any_index(seen.belt.size())},
                                                          Buy{any_index(seen.rest.wares.size()), slot}, Proceed{}},
                                     random_);
        return allows(seen, command) ? command : Proceed{};
    }

    int any_index(std::size_t count) { return random_.between(0, std::max(static_cast<int>(count) - 1, 0)); }

    Random random_;
};

} // namespace

std::unique_ptr<Bot> passive_bot(Random random) {
    return std::make_unique<Passive>(random);
}

} // namespace breath
