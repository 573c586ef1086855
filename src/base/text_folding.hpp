#pragma once

#include <string>
#include <string_view>

namespace breath {

/// The text in lower case and without accents, for comparing words: "Cabaña" gives "cabana". It must be valid UTF-8.
std::string folded(std::string_view text);

/// In any script.
bool is_letter(char32_t character);

} // namespace breath
