#include "journey/scouting.hpp"

#include "journey/duel/typical_hit.hpp"
#include "journey/finds.hpp"
#include "journey/loadout.hpp"
#include "journey/number_map.hpp"

namespace breath {

ItemBenefit benefit_of(Run run, const Item& item) {
    const int slot = best_slot(run, item);
    ItemBenefit benefit{.replaced = slot < std::ssize(run.satchel) ? run.satchel[slot] : nullptr,
                        .gain = tally_gain(run, item, slot),
                        .hit_before = typical_hit(practice_duel(run))};
    run.satchel = with_item(run.satchel, item, slot);
    benefit.hit_after = typical_hit(practice_duel(run));
    return benefit;
}

ItemBenefit benefit_in_satchel(Run run, const Item& item) {
    std::erase(run.satchel, &item);
    return benefit_of(std::move(run), item);
}

int path_family_items(const Run& run, const Path& path) {
    // How many are drawn does not depend on the lots.
    Random lots{0};
    const auto is_of_family = [&](const Item& item) { return item.family == path.family; };
    return static_cast<int>(draw_items(run, run.content->paths.family_items, lots, is_of_family).size());
}

std::vector<int> guardian_heavy_rounds(const Run& run, const Path& path, std::size_t count) {
    const BreathDuel duel{.sides = {DuelSide{}, guardian_side(run, path)}};
    const bool makes_any = duel.sides[1].heavy.find('x') != std::string_view::npos;
    std::vector<int> rounds;
    for (int round = 1; makes_any && rounds.size() < count; ++round) {
        if (duel.is_heavy(round)) {
            rounds.push_back(round);
        }
    }
    return rounds;
}

} // namespace breath
