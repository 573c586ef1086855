#include "scenes/duel/duel_setup.hpp"

#include "base/strings.hpp"
#include "scenes/common/cast.hpp"

namespace breath {

DuelSetup usual_duel(const Strings& strings) {
    // Striking first is an edge, so the second fighter is a little stronger.
    return {.sides = {Contender{{cast_name(strings, 0), 100, 45}, 0}, Contender{{cast_name(strings, 1), 100, 48}, 1}}};
}

std::string cast_name(const Strings& strings, int look) {
    return strings("cast." + std::string{fighter_looks.at(look).id} + ".name");
}

} // namespace breath
