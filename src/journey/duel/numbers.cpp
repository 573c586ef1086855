#include "journey/duel/numbers.hpp"

#include "journey/content.hpp"

namespace breath {

const NumberSet& multiples_of(int base, bool reversed) {
    static const auto all = [] {
        std::array<std::array<NumberSet, 2>, max_item_base + 1> sets;
        for (int each = 1; each <= max_item_base; ++each) {
            for (int number = each; number <= max_roll; number += each) {
                sets.at(each)[0].set(number);
                sets.at(each)[1].set(number).set(with_digits_swapped(number));
            }
        }
        return sets;
    }();
    return all.at(base)[reversed ? 1 : 0];
}

} // namespace breath
