#pragma once

#include "base/bindings.hpp"
#include "engine/input/input.hpp"

#include <algorithm>

namespace breath {

/// Whether any button or direction is down.
inline bool is_holding(const Input& input) {
    return std::any_of(all_actions.begin(), all_actions.end(), [&input](Action action) { return input.held(action); });
}

} // namespace breath
