#include "journey/bots/basic_bot.hpp"
#include "journey/formulas.hpp"
#include "journey/random_streams.hpp"

namespace breath {
namespace {

class Passive : public BasicBot {
public:
    explicit Passive(Random random) : random_(random) {}

private:
    double satchel_worth(const Run& seen, const Items& satchel) override {
        // It values all items equally, so it keeps the first ones that it finds.
        return static_cast<double>(satchel.size()) * seen.level().price;
    }

    double deal_worth(const Run& /*seen*/, const Deal& /*deal*/) override { return random_.between(-10, 10); }
    double creature_worth(const Run& /*seen*/, const Foe& /*creature*/) override { return 0; }
    int choose_path(const Run& seen) override { return any_index(seen.fork.size()); }
    DuelMove choose_move(const Run& seen) override { return {DuelMove::Kind::blow, seen.duel.value().face}; }

    Command choose_at_rest(const Run& seen) override {
        const int held = static_cast<int>(seen.belt.size());
        const int slot = belt_has_room(seen) ? held : any_index(held);
        if (const Keep keep{any_index(seen.satchel.size()), slot}; allows(seen, keep)) {
            return keep;
        }
        const Command random_command = pick(std::vector<Command>{Train{}, Buy{slot}, Proceed{}}, random_);
        return allows(seen, random_command) ? random_command : Proceed{};
    }

    Command choose_swap(const Run& /*seen*/) override { return StartCount{pick(all_swaps(), random_)}; }

    int any_index(std::size_t count) { return random_.between(0, std::max(static_cast<int>(count) - 1, 0)); }

    Random random_;
};

} // namespace

std::unique_ptr<Bot> passive_bot(Random random) {
    return std::make_unique<Passive>(random);
}

} // namespace breath
