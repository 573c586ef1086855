#include "journey/bots/loadout_evaluator.hpp"

#include "journey/bots/basic_bot.hpp"
#include "journey/bots/estimates.hpp"
#include "journey/bots/kit_worth.hpp"
#include "journey/formulas.hpp"

namespace breath {

double LoadoutEvaluator::worth(const Run& seen, Items items) {
    if (seen.level_index != step_) {
        step_ = seen.level_index;
        power_ = seen.power;
        pace_ = pace_of(seen.belt, seen.content->trail.satchel, power_, typical_guardian(seen, step_).power);
        known_.clear();
        fits_.clear();
    }
    std::sort(items.begin(), items.end());
    const auto [place, is_new] = known_.try_emplace(items);
    if (is_new) {
        const Vitals foe = typical_guardian(seen, step_);
        place->second = foe.energy / pace_.dealt * kit_worth(seen.content->breath, items, power_, foe, pace_);
    }
    return place->second;
}

LoadoutEvaluator::Fit LoadoutEvaluator::fit(const Run& seen, const Item& item) {
    if (seen.level_index != step_ || seen.belt != fitted_belt_) {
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
