#include "session/energy_setup.hpp"

#include "session/item_looks.hpp"

#include <algorithm>

namespace breath {

std::vector<std::int64_t> EnergySetup::bases() const {
    std::vector<std::int64_t> all;
    all.reserve(items.size());
    for (const MagicItem& item : items) {
        all.push_back(item.base);
    }
    return all;
}

MagicItem& EnergySetup::add_item() {
    std::array<int, item_looks.size()> uses{};
    for (const MagicItem& item : items) {
        ++uses.at(item.look);
    }
    const auto look = static_cast<int>(std::min_element(uses.begin(), uses.end()) - uses.begin());
    return items.emplace_back(MagicItem{look, item_looks.at(look).default_base});
}

} // namespace breath
