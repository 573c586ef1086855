#include "session/duel_setup.hpp"

#include "base/strings.hpp"
#include "party/match_state.hpp"

#include <utility>

namespace breath {
namespace {

/// The computer never strikes first, so it is a little stronger.
int second_fighters_power(Opponent opponent) {
    constexpr int computers_edge = 3;
    return even_fighter({}, false).power + (opponent == Opponent::computer ? computers_edge : 0);
}

} // namespace

void DuelSetup::use_breath_rules(bool wanted) {
    for (FighterSetup& side : sides) {
        if (!side.energy_given) {
            side.fighter.energy = default_energy(wanted);
        }
    }
    breath_rules = wanted;
}

void DuelSetup::choose_opponent(Opponent wanted) {
    if (FighterSetup& second = sides[1];
        !second.energy_given && second.fighter.power == second_fighters_power(opponent)) {
        second.fighter.power = second_fighters_power(wanted);
    }
    opponent = wanted;
}

DuelSetup DuelSetup::next_duel() const {
    DuelSetup next = *this;
    if (wins && (wins->at(0) + wins->at(1)) % 2 == 1) {
        std::swap(next.sides[0], next.sides[1]);
        next.seats_swapped = true;
    }
    return next;
}

const std::string& DuelSetup::arena(const Content& content) const {
    return content.lands.at(land).arena;
}

DuelSetup default_duel(const Strings& strings) {
    const auto fighter_setup = [&](const std::string& character) {
        return FighterSetup{even_fighter(cast_name(strings, character), false), character};
    };
    DuelSetup duel{.sides = {fighter_setup("jaci"), fighter_setup("boitata")}};
    duel.sides[1].fighter.power = second_fighters_power(duel.opponent);
    return duel;
}

DuelSetup duel_for_two(const Strings& strings) {
    DuelSetup duel = default_duel(strings);
    duel.use_breath_rules(true);
    duel.choose_opponent(Opponent::any_device);
    return duel;
}

std::string cast_name(const Strings& strings, const std::string& character) {
    return strings("cast." + character + ".name");
}

} // namespace breath
