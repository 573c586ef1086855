#include "journey/bots/basic_bot.hpp"

#include "journey/deals.hpp"

namespace breath {

Command BasicBot::decide(const Run& seen) {
    switch (seen.phase) {
    case Phase::trail:
        return TakePath{choose_path(seen)};
    case Phase::explore:
        return explorer_.decide(seen, *this);
    case Phase::meeting:
        return answer(seen);
    case Phase::duel:
        return seen.duel.value().winner() ? Command{Proceed{}} : Command{choose_move(seen)};
    case Phase::rest:
        return choose_at_rest(seen);
    case Phase::fireside:
        return choose_swap(seen);
    default:
        return Proceed{};
    }
}

Command BasicBot::answer(const Run& seen) {
    const MapObject& met = seen.map.objects.at(seen.facing.value());
    explorer_.skip(met.at);
    const std::vector<Deal>& offers = met.encounter->offers;
    const auto worth = [&](int offer) { return can_afford(seen, offers[offer]) ? deal_worth(seen, offers[offer]) : 0; };
    const int best = best_index(offers.size(), worth);
    return worth(best) > 0 ? Command{Accept{best}} : Command{Proceed{}};
}

} // namespace breath
