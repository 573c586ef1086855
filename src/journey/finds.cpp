#include "journey/finds.hpp"

#include "journey/loadout.hpp"
#include "journey/random_streams.hpp"
#include "journey/selection.hpp"

namespace breath {

Items draw_items(const Run& run, int count, Random& random, const std::function<bool(const Item&)>& passes) {
    const HeldItems held_now = carried(run);
    const IdeaSet known = run.ideas_at(run.level_index);
    Items pool = filter(run.content->items, [&](const Item& item) {
        return includes(known, item.needs) && std::ranges::find(held_now, &item, &HeldItem::item) == held_now.end() &&
               (!passes || passes(item)) && can_turn_up(run, item);
    });
    const auto weight_of = [&](const Item* item) {
        return run.content->trail.weights.at(static_cast<std::size_t>(item->rarity));
    };
    int total = 0;
    for (const Item* item : pool) {
        total += weight_of(item);
    }
    Items drawn;
    while (std::ssize(drawn) < count && !pool.empty()) {
        auto found = pool.begin();
        for (int lot = random.between(1, total); lot > weight_of(*found); ++found) {
            lot -= weight_of(*found);
        }
        total -= weight_of(*found);
        drawn.push_back(*found);
        pool.erase(found);
    }
    return drawn;
}

Charms draw_charms(const Run& run, int level_index, int count, Random& random) {
    const auto is_new = [&](const Charm& charm) {
        return includes(run.ideas_at(level_index), charm.ideas()) && !has_entry(run.charms, &charm);
    };
    Charms charms = shuffled(filter(run.content->charms, is_new), random);
    charms.resize(std::ssize(run.charms) < max_charms ? std::min<std::size_t>(charms.size(), count) : 0);
    return charms;
}

} // namespace breath
