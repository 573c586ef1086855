#include "scenes/energy/tally_display.hpp"

namespace breath {

std::string rising_note(std::size_t step, std::size_t steps) {
    constexpr std::size_t notes = 12;
    return std::string{"note_"}.append(std::to_string(step * notes / std::max(steps, notes)));
}

} // namespace breath
