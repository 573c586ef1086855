#include "journey/duel/combat_event.hpp"

#include <bit>

namespace breath {

int RoundResult::combo(int side) const {
    return std::popcount(fired.at(side));
}

std::int64_t RoundResult::damage_to(int side) const {
    std::int64_t total = 0;
    for (const CombatEvent& event : events) {
        total += event.kind == CombatEvent::Kind::damage && event.to == side ? event.amount - event.blocked : 0;
    }
    return total;
}

} // namespace breath
