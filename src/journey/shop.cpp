#include "journey/shop.hpp"

#include <cstdlib>

#include "journey/finds.hpp"
#include "journey/loadout.hpp"
#include "journey/random_streams.hpp"

namespace breath {
namespace {

/// Rounds up, so that only a discount of 100% makes a thing free.
int less_percent(int price, int percent) {
    return (price * (100 - std::min(percent, 100)) + 99) / 100;
}

int discounted(const Run& run, int price) {
    constexpr int max_discount = 90;
    return less_percent(price, std::min(run.perks[Perk::discount], max_discount));
}

bool has_wares(const Run& run) {
    return run.knows(Idea::embers) && !bends_of(run).has(Bend::no_wares);
}

} // namespace

int rank_price(const Run& run, int slot) {
    const int price = run.content->shop.rank_prices.at(run.belt.at(slot).rank - 1);
    return discounted(run, less_percent(price, bends_of(run)[Bend::rank_discount]));
}

int carve_price(const Run& run, int slot, int base) {
    const int price = run.content->shop.carve_price * std::abs(base - run.belt.at(slot).base);
    return discounted(run, less_percent(price, bends_of(run)[Bend::carve_discount]));
}

int ware_price(const Run& run, const Item& ware) {
    return discounted(run, run.content->shop.ware_prices.at(static_cast<std::size_t>(ware.rarity)));
}

int restock_price(const Run& run) {
    return run.content->shop.restock_price * (run.rest.restocks + 1);
}

void stock_wares(Run& run) {
    Random random = stream_of(run.setup.seed, Stream::wares, run.level_index * max_restocks + run.rest.restocks);
    const auto is_new = [&](const Item& item) { return !has_entry(run.rest.wares, &item); };
    run.rest.wares = draw_items(run, has_wares(run) ? run.content->shop.wares : 0, random, is_new);
}

bool can_restock(const Run& run) {
    return has_wares(run) && !bends_of(run).has(Bend::no_restock) && run.rest.restocks + 1 < max_restocks;
}

bool can_carve(const Run& run) {
    return run.knows(Idea::embers) && !bends_of(run).has(Bend::no_carving);
}

bool keeps_ranks(const Run& run) {
    return !bends_of(run).has(Bend::loose_ranks);
}

int embers_kept(const Run& run) {
    const int limit = bends_of(run)[Bend::ember_limit];
    return limit > 0 ? std::min(run.embers, limit) : run.embers;
}

void put_on_belt(Run& run, const Item& item, int slot) {
    if (slot < std::ssize(run.belt)) {
        run.belt[slot] = held(item, keeps_ranks(run) ? run.belt[slot].rank : 1);
    } else {
        run.belt.push_back(held(item));
    }
}

} // namespace breath
