#include "base/text.hpp"

#include <array>
#include <cstdlib>
#include <memory>
#include <new>

#include <utf8proc.h>

namespace breath {
namespace {

constexpr char32_t replacement_character = U'\uFFFD';
constexpr char32_t byte_order_mark = U'\uFEFF';
constexpr std::string_view no_break_space = "\xC2\xA0";

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Removes the first character from `text`, which must not be empty.
char32_t take_character(std::string_view& text) {
    utf8proc_int32_t character = 0;
    const auto length = utf8proc_iterate(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &character);
    text.remove_prefix(length > 0 ? length : 1);
    return length > 0 ? static_cast<char32_t>(character) : replacement_character;
}

bool is_ascii_blank(char byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

std::size_t leading_blank_bytes(std::string_view text) {
    if (!text.empty() && is_ascii_blank(text.front())) {
        return 1;
    }
    return text.starts_with(no_break_space) ? no_break_space.size() : 0;
}

std::size_t trailing_blank_bytes(std::string_view text) {
    if (!text.empty() && is_ascii_blank(text.back())) {
        return 1;
    }
    return text.ends_with(no_break_space) ? no_break_space.size() : 0;
}

} // namespace

std::u32string decode_utf8(std::string_view text) {
    std::u32string characters;
    characters.reserve(text.size());
    while (!text.empty()) {
        characters += take_character(text);
    }
    return characters;
}

std::string encode_utf8(std::u32string_view characters) {
    std::string text;
    text.reserve(characters.size());
    for (const char32_t character : characters) {
        const bool valid = utf8proc_codepoint_valid(static_cast<utf8proc_int32_t>(character));
        const auto code_point = static_cast<utf8proc_int32_t>(valid ? character : replacement_character);
        std::array<utf8proc_uint8_t, 4> bytes{};
        text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(code_point, bytes.data()));
    }
    return text;
}

bool is_valid_utf8(std::string_view text) {
    while (!text.empty()) {
        utf8proc_int32_t character = 0;
        const auto length = utf8proc_iterate(bytes_of(text), static_cast<utf8proc_ssize_t>(text.size()), &character);
        if (length <= 0) {
            return false;
        }
        text.remove_prefix(length);
    }
    return true;
}

std::size_t character_count(std::string_view text) {
    return decode_utf8(text).size();
}

bool is_control(char32_t character) {
    const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(character));
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP ||
           character == byte_order_mark;
}

std::string composed(std::string_view text) {
    const std::string valid = encode_utf8(decode_utf8(text));
    utf8proc_uint8_t* bytes = nullptr;
    const auto length = utf8proc_map(bytes_of(valid), static_cast<utf8proc_ssize_t>(valid.size()), &bytes,
                                     static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE));
    const std::unique_ptr<void, void (*)(void*)> owner(bytes, std::free);
    if (length < 0) {
        throw std::bad_alloc();
    }
    return {bytes, bytes + length};
}

std::string upper_case(std::string_view text) {
    std::u32string characters = decode_utf8(text);
    for (char32_t& character : characters) {
        character = static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(character)));
    }
    return encode_utf8(characters);
}

std::string without_last_character(std::string_view text) {
    std::u32string characters = decode_utf8(text);
    if (!characters.empty()) {
        characters.pop_back();
    }
    return encode_utf8(characters);
}

std::string_view trimmed(std::string_view text) {
    while (const std::size_t bytes = leading_blank_bytes(text)) {
        text.remove_prefix(bytes);
    }
    while (const std::size_t bytes = trailing_blank_bytes(text)) {
        text.remove_suffix(bytes);
    }
    return text;
}

LastWord split_last_word(std::string_view text) {
    text = trimmed(text);
    std::string_view before = text;
    while (!before.empty() && trailing_blank_bytes(before) == 0) {
        before.remove_suffix(1);
    }
    return {trimmed(before), text.substr(before.size())};
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string text;
    for (const std::string& part : parts) {
        text.append(&part == parts.data() ? std::string_view() : separator).append(part);
    }
    return text;
}

std::string excerpt(std::string_view text, std::size_t max_characters) {
    std::u32string characters;
    while (!text.empty() && characters.size() < max_characters) {
        const char32_t character = take_character(text);
        if (character == U'\t') {
            characters += U' ';
        } else {
            characters += is_control(character) || character == replacement_character ? U'?' : character;
        }
    }
    return encode_utf8(characters) + (text.empty() ? "" : "...");
}

} // namespace breath
