#pragma once

#include <string_view>

namespace breath {

/// The project's version, such as "1.2.3".
std::string_view version();

} // namespace breath
