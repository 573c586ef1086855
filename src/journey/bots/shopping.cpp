#include "journey/bots/shopping.hpp"

#include <numeric>

#include "journey/formulas.hpp"
#include "journey/number_map.hpp"
#include "journey/tally.hpp"

namespace breath {

std::vector<int> open_slots(const Run& run) {
    std::vector<int> slots(belt_has_room(run) ? 1 : run.belt.size());
    std::iota(slots.begin(), slots.end(), belt_has_room(run) ? static_cast<int>(run.belt.size()) : 0);
    return slots;
}

std::vector<Command> all_keeps(const Run& run) {
    std::vector<Command> all;
    for (const int slot : open_slots(run)) {
        for (int index = 0; index < std::ssize(run.satchel); ++index) {
            all.emplace_back(Keep{index, slot});
        }
    }
    return all;
}

std::vector<Command> all_buys(const Run& run) {
    std::vector<Command> all;
    for (const int slot : open_slots(run)) {
        for (int ware = 0; ware < std::ssize(run.rest.wares); ++ware) {
            all.emplace_back(Buy{ware, slot});
        }
    }
    return all;
}

std::vector<Command> all_ranks(const Run& run) {
    std::vector<Command> all;
    all.reserve(run.belt.size());
    for (int slot = 0; slot < std::ssize(run.belt); ++slot) {
        all.emplace_back(RaiseRank{slot});
    }
    return all;
}

std::vector<Command> all_carvings(const Run& run, int furthest) {
    std::vector<Command> all;
    for (int slot = 0; slot < std::ssize(run.belt); ++slot) {
        for (int change = -furthest; change <= furthest; ++change) {
            all.emplace_back(Carve{slot, run.belt[slot].base + change});
        }
    }
    return all;
}

Purchase best_purchase(const Run& run, const std::vector<Command>& commands, const Worth& worth) {
    const double now = worth(run);
    Purchase best;
    for (const Command& command : commands) {
        if (allows(run, command)) {
            const Run after = run_after(run, command);
            const Purchase purchase{command, run.embers - after.embers, worth(after) - now};
            best = purchase.rate() > best.rate() ? purchase : best;
        }
    }
    return best;
}

Command best_mark(const Run& run, const Worth& worth) {
    // A mark multiplies, so only the stones that already deal most are worth trying.
    constexpr std::size_t stones_tried = 6;
    std::vector<int> stones = run.marks_left > 0 ? markable_stones(run) : std::vector<int>{};
    if (stones.empty()) {
        return Proceed{};
    }
    const NumberMap map = number_map(run);
    std::ranges::stable_sort(stones, std::greater{}, [&](int stone) { return map.numbers.at(stone).damage; });
    stones.resize(std::min(stones.size(), stones_tried));
    std::vector<Command> marks;
    marks.reserve(stones.size());
    for (const int stone : stones) {
        marks.emplace_back(MarkStone{stone});
    }
    const Purchase best = best_purchase(run, marks, worth);
    return best.gain > 0 ? best.command : marks.front();
}

} // namespace breath
