#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// All text is UTF-8. Here a character is one code point, and a byte that is not UTF-8 reads as U+FFFD.
namespace breath {

std::u32string decode_utf8(std::string_view text);
std::string encode_utf8(std::u32string_view characters);
bool is_valid_utf8(std::string_view text);
std::size_t character_count(std::string_view text);

/// Line breaks, tabs, escapes and the like, which have no place inside a line of text.
bool is_control(char32_t character);

/// The text with each accent joined to its letter (NFC).
std::string composed(std::string_view text);

std::string upper_case(std::string_view text);
std::string without_last_character(std::string_view text);

/// The part of `text` between its leading and trailing blanks. A no-break space is a blank.
std::string_view trimmed(std::string_view text);

struct LastWord {
    std::string_view before;
    std::string_view word;
};

/// Cuts `text` at its last run of blanks. Both parts come trimmed, and `before` is empty for a lone word.
LastWord split_last_word(std::string_view text);

std::string joined(const std::vector<std::string>& parts, std::string_view separator);

/// Any bytes made fit to quote in a message: valid, free of control characters, and cut short with "...".
std::string excerpt(std::string_view text, std::size_t max_characters = 40);

} // namespace breath
