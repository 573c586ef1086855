#include "journey/bots/basic_bot.hpp"

#include "journey/bots/shopping.hpp"
#include "journey/deals.hpp"

namespace breath {

Command BasicBot::decide(const Run& seen) {
    switch (seen.phase) {
    case Phase::trail:
        return TakePath{choose_path(seen)};
    case Phase::explore:
        return explorer_.decide(seen, by_level());
    case Phase::meeting:
        return answer(seen);
    case Phase::duel:
        return seen.duel.value().over() ? Command{Proceed{}} : Command{choose_move(seen)};
    case Phase::tally:
        return best_mark(seen, by_build());
    case Phase::charm:
        return TakeCharm{best_index(seen.charm_offer.size(),
                                    [&](int index) { return build_worth(run_after(seen, TakeCharm{index})); })};
    case Phase::rest:
        return choose_at_rest(seen);
    case Phase::fireside:
        return StartCount{choose_swap(seen)};
    default:
        return Proceed{};
    }
}

Swap BasicBot::choose_swap(const Run& seen) {
    const std::vector<Swap> swaps = all_swaps();
    return swaps[best_index(swaps.size(),
                            [&](int index) { return build_worth(run_after(seen, StartCount{swaps[index]})); })];
}

Command BasicBot::answer(const Run& seen) {
    const MapObject& met = seen.map.objects.at(seen.facing.value());
    explorer_.skip(met.at);
    const std::vector<Deal>& offers = met.encounter->offers;
    const double now = level_worth(seen);
    const auto worth = [&](int offer) { return worth_of_deal(seen, by_level(), offers[offer]).value_or(now); };
    const int best = best_index(offers.size(), worth);
    return can_afford(seen, offers[best]) && worth(best) > now ? Command{Accept{best}} : Command{Proceed{}};
}

} // namespace breath
