#pragma once

#include <string_view>
#include <vector>

// What Unicode says of the characters of any script.
namespace breath {

/// Joiners, marks of direction and variation selectors, which have no shape.
bool is_invisible(char32_t character);
/// A letter of an alphabet that has capitals, such as Greek or Cyrillic.
bool has_case(char32_t character);
/// Not a control, a private character or U+FFFD, of which no font knows what the writer meant.
bool has_agreed_shape(char32_t character);

/// The text in the pieces that must not be cut: each letter with its marks, and each Indic conjunct whole.
std::vector<std::u32string_view> clusters_of(std::u32string_view text);

} // namespace breath
