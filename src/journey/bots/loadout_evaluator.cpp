#include "journey/bots/loadout_evaluator.hpp"

#include "journey/bots/basic_bot.hpp"
#include "journey/formulas.hpp"

namespace breath {

void LoadoutEvaluator::begin_level(const Run& seen) {
    level_index_ = seen.level_index;
    power_ = seen.power;
    foe_ = plain_guardian(seen, level_index_);
    const int unknown = seen.content->trail.satchel;
    pace_ = PaceShares{}.pace(power_, foe_.power, unknown + static_cast<int>(seen.belt.size()));
    pace_ = spar_with(seen, seen.belt).shares.pace(power_, foe_.power, unknown);
    results_.clear();
    fits_.clear();
}

const SparringResult& LoadoutEvaluator::result_of(const Run& seen, Items items) {
    if (seen.level_index != level_index_) {
        begin_level(seen);
    }
    std::sort(items.begin(), items.end());
    const auto [place, is_new] = results_.try_emplace(std::move(items));
    if (is_new) {
        place->second = spar_with(seen, place->first);
    }
    return place->second;
}

SparringResult LoadoutEvaluator::spar_with(const Run& seen, const Items& items) const {
    const DuelSide side{.items = items};
    Vitals own{.power = power_};
    set_counters(own, side, seen.counters);
    SparringResult result = spar(seen.content->breath, side, own, foe_, pace_);
    result.worth *= foe_.energy / pace_.dealt;
    for (const Item* item : items) {
        for (const RuleEvent event : {RuleEvent::level, RuleEvent::tally, RuleEvent::rest}) {
            const RunChange change = change_of(*item, event, seen.level());
            // Power is valued at the price of training.
            result.worth += change.energy + 1.0 * change.power * seen.level().price / seen.level().training;
        }
    }
    return result;
}

LoadoutEvaluator::Fit LoadoutEvaluator::fit(const Run& seen, const Item& item) {
    if (seen.level_index != level_index_ || seen.belt != fitted_belt_) {
        fitted_belt_ = seen.belt;
        fits_.clear();
    }
    if (const auto known = fits_.find(&item); known != fits_.end()) {
        return known->second;
    }
    const double bare = worth(seen, seen.belt);
    const auto gain = [&](int slot) { return worth(seen, with_item(seen.belt, item, slot)) - bare; };
    const int held = static_cast<int>(seen.belt.size());
    const int slot = belt_has_room(seen) ? held : best_index(held, gain);
    return fits_[&item] = {slot, gain(slot)};
}

std::optional<Keep> LoadoutEvaluator::best_keep(const Run& seen) {
    if (seen.rest.kept || seen.satchel.empty()) {
        return std::nullopt;
    }
    const int best = best_index(seen.satchel.size(), [&](int index) { return fit(seen, *seen.satchel[index]).gain; });
    const Fit found = fit(seen, *seen.satchel[best]);
    return found.gain > 0 ? std::optional{Keep{best, found.slot}} : std::nullopt;
}

} // namespace breath
