#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace breath {

/// A character encoding that every supported system can convert.
struct Encoding {
    std::string_view name;
    const char* iconv_name;
    unsigned int windows_code_page;
    /// Another name that users may give.
    std::string_view alias;

    bool operator==(const Encoding& other) const { return name == other.name; }
};

constexpr Encoding utf8_encoding{"utf-8", "UTF-8", 65001};
constexpr Encoding utf16le_encoding{"utf-16le", "UTF-16LE", 1200, "utf-16"};
constexpr Encoding utf16be_encoding{"utf-16be", "UTF-16BE", 1201};
constexpr Encoding windows1252_encoding{"windows-1252", "CP1252", 1252};

inline bool is_utf16(const Encoding& encoding) {
    return encoding == utf16le_encoding || encoding == utf16be_encoding;
}

/// The encoding of that name, ignoring letter case, spaces, "-" and "_". Throws an InputError that lists the names.
Encoding parse_encoding(std::string_view name);

std::vector<std::string> encoding_names();

} // namespace breath
