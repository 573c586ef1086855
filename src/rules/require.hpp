#pragma once

#include <stdexcept>

namespace breath {

/// Guards a rule against its caller. What users type is checked earlier, with messages meant for them.
inline void require(bool precondition, const char* complaint) {
    if (!precondition) {
        throw std::invalid_argument(complaint);
    }
}

} // namespace breath
