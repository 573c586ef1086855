#pragma once

#include <string_view>

namespace breath {

/// A guess from the first name, for the names common in Portuguese, Spanish and English. It only picks a first look.
bool sounds_like_a_girl(std::string_view full_name);

} // namespace breath
