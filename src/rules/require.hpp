#pragma once

#include <stdexcept>

namespace breath {

/// Checks a precondition on the caller. User input is validated earlier, with messages meant for users.
inline void require(bool precondition, const char* message) {
    if (!precondition) {
        throw std::invalid_argument(message);
    }
}

} // namespace breath
