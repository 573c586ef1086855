#include "session/duel_setup.hpp"

#include "base/strings.hpp"

#include <algorithm>

namespace breath {

void DuelSetup::use_breath_rules(bool wanted) {
    for (FighterSetup& side : sides) {
        if (!side.energy_given) {
            side.fighter.energy = default_energy(wanted);
        }
    }
    breath_rules = wanted;
}

const std::string& DuelSetup::arena(const Content& content) const {
    return content.lands.at(land).arena;
}

DuelSetup default_duel(const Strings& strings) {
    const auto fighter_setup = [&](const std::string& character, int power) {
        return FighterSetup{{cast_name(strings, character), default_energy(false), power}, character};
    };
    // Striking first is an edge, so the second fighter is a little stronger.
    return {.sides = {fighter_setup("jaci", 45), fighter_setup("boitata", 48)}};
}

DuelSetup duel_for_two(DuelSetup duel, std::size_t pads) {
    constexpr std::array by_pads{Opponent::one_keyboard, Opponent::pad_and_keyboard, Opponent::two_pads};
    duel.use_breath_rules(true);
    duel.opponent = by_pads.at(std::min(pads, by_pads.size() - 1));
    return duel;
}

std::string cast_name(const Strings& strings, const std::string& character) {
    return strings("cast." + character + ".name");
}

} // namespace breath
