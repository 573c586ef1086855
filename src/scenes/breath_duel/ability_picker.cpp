#include "scenes/breath_duel/ability_picker.hpp"

#include "scenes/common/cycled.hpp"
#include "scenes/common/tooltips.hpp"

namespace breath {

DuelMove AbilityPicker::picked(const BreathDuel& duel) const {
    const std::vector<int> indices = usable(duel);
    const bool keeps_pick = indices.empty() || std::ranges::find(indices, index_) != indices.end();
    return {DuelMove::Kind::ability, keeps_pick ? index_ : indices.front()};
}

std::string AbilityPicker::label(const Strings& say, const BreathDuel& duel) const {
    const HeldRule& held = duel.abilities()[picked(duel).number];
    return ability_label(say, duel.sides.at(duel.chooser).trait_in(held.slot), *held.rule,
                         duel.vitals.at(duel.chooser).counters.at(held.slot));
}

void AbilityPicker::cycle(const BreathDuel& duel, int step) {
    const std::vector<int> indices = usable(duel);
    const auto place = std::ranges::find(indices, picked(duel).number) - indices.begin();
    index_ = indices.at(cycled(static_cast<int>(place), step, indices.size()));
}

std::vector<int> AbilityPicker::usable(const BreathDuel& duel) {
    std::vector<int> indices;
    for (int index = 0; index < std::ssize(duel.abilities()); ++index) {
        if (allows(duel, {DuelMove::Kind::ability, index})) {
            indices.push_back(index);
        }
    }
    return indices;
}

} // namespace breath
