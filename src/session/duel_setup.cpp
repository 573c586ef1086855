#include "session/duel_setup.hpp"

#include "base/strings.hpp"
#include "data/content/content_files.hpp"

namespace breath {

void DuelSetup::use_breath_rules(bool wanted) {
    for (FighterSetup& side : sides) {
        if (!side.energy_given) {
            side.fighter.energy = usual_energy(wanted);
        }
    }
    breath_rules = wanted;
}

const std::string& DuelSetup::arena() const {
    return built_in_content().lands.at(land).arena;
}

DuelSetup usual_duel(const Strings& strings) {
    const auto fighter_setup = [&](const std::string& character, int power) {
        return FighterSetup{{cast_name(strings, character), usual_energy(false), power}, character};
    };
    // Striking first is an edge, so the second fighter is a little stronger.
    return {.sides = {fighter_setup("jaci", 45), fighter_setup("boitata", 48)}};
}

std::string cast_name(const Strings& strings, const std::string& character) {
    return strings("cast." + character + ".name");
}

} // namespace breath
