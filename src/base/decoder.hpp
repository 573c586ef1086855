#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "base/encoding.hpp"

namespace breath {

/// No known encoding takes more bytes for one character.
constexpr std::size_t max_character_bytes = 4;

/// Converts text to UTF-8 with iconv, or on Windows with the system's converter.
class Decoder {
public:
    /// Throws an InputError if the system lacks that converter.
    explicit Decoder(const Encoding& encoding);

    /// Appends `bytes` to `text` as UTF-8, up to the first character that is invalid or cut short.
    /// Returns how many bytes it converted.
    std::size_t append(std::string_view bytes, std::string& text);

private:
#ifdef _WIN32
    Encoding encoding_;
#else
    std::unique_ptr<void, void (*)(void*)> converter_;
#endif
};

} // namespace breath
