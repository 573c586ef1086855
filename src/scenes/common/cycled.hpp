#pragma once

#include <cstddef>

namespace breath {

/// `index + step`, wrapped around at both ends.
constexpr int cycled(int index, int step, std::size_t count) {
    const int size = static_cast<int>(count);
    return ((index + step) % size + size) % size;
}

} // namespace breath
