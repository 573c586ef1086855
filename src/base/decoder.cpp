#include "base/decoder.hpp"

#include <algorithm>
#include <cstdint>

#ifdef _WIN32
#include <windows.h>
#else
#include <iconv.h>
#endif

#include "base/message.hpp"

namespace breath {
namespace {

/// The most UTF-8 that one byte can become: the euro sign is one byte in Windows-1252, and three in UTF-8.
constexpr std::size_t max_utf8_growth = 3;

[[noreturn]] void fail_without_converter(const Encoding& encoding) {
    throw InputError({"error.encoding.no_converter", {{"encoding", encoding.name}}});
}

} // namespace

#ifdef _WIN32
namespace {

/// Empty if the bytes are not valid.
std::wstring to_wide(std::string_view bytes, const Encoding& encoding) {
    std::wstring wide;
    if (is_utf16(encoding)) {
        const std::size_t high = encoding == utf16be_encoding ? 0 : 1;
        for (std::size_t at = 0; bytes.size() % 2 == 0 && at < bytes.size(); at += 2) {
            wide += MAKEWORD(bytes[at + 1 - high], bytes[at + high]);
        }
        return wide;
    }
    const int size = static_cast<int>(bytes.size());
    wide.resize(bytes.size());
    wide.resize(
        MultiByteToWideChar(encoding.windows_code_page, MB_ERR_INVALID_CHARS, bytes.data(), size, wide.data(), size));
    // Windows turns a code page's unassigned bytes into these control characters, where iconv refuses them.
    const bool has_unassigned = std::ranges::any_of(wide, [](wchar_t unit) { return unit >= 0x80 && unit < 0xA0; });
    return has_unassigned ? std::wstring() : wide;
}

/// Appends all of the bytes, or none if any is invalid.
bool append_all(std::string_view bytes, const Encoding& encoding, std::string& text) {
    const std::wstring wide = to_wide(bytes, encoding);
    const std::size_t start = text.size();
    text.resize(start + wide.size() * max_utf8_growth);
    const int written = WideCharToMultiByte(CP_UTF8, WC_ERR_INVALID_CHARS, wide.data(), static_cast<int>(wide.size()),
                                            &text[start], static_cast<int>(text.size() - start), nullptr, nullptr);
    text.resize(start + written);
    return written > 0;
}

} // namespace

Decoder::Decoder(const Encoding& encoding) : encoding_(encoding) {
    if (!is_utf16(encoding) && IsValidCodePage(encoding.windows_code_page) == 0) {
        fail_without_converter(encoding);
    }
}

std::size_t Decoder::append(std::string_view bytes, std::string& text) {
    if (append_all(bytes, encoding_, text)) {
        return bytes.size();
    }
    // Windows does not say where it failed, so go one character at a time.
    std::size_t done = 0;
    for (std::size_t size = 1; size <= max_character_bytes && done + size <= bytes.size(); ++size) {
        if (append_all(bytes.substr(done, size), encoding_, text)) {
            done += size;
            size = 0;
        }
    }
    return done;
}
#else
Decoder::Decoder(const Encoding& encoding)
    : converter_(nullptr, [](void* converter) { iconv_close(static_cast<iconv_t>(converter)); }) {
    iconv_t converter = iconv_open("UTF-8", encoding.iconv_name);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        fail_without_converter(encoding);
    }
    converter_.reset(converter);
}

std::size_t Decoder::append(std::string_view bytes, std::string& text) {
    const std::size_t start = text.size();
    text.resize(start + bytes.size() * max_utf8_growth);
    // iconv takes a pointer that is not const, but only reads through it.
    char* in = const_cast<char*>(bytes.data());
    char* out = &text[start];
    std::size_t in_left = bytes.size();
    std::size_t out_left = text.size() - start;
    iconv(static_cast<iconv_t>(converter_.get()), &in, &in_left, &out, &out_left);
    // The Hebrew and Vietnamese converters hold back a last letter, in case an accent follows.
    iconv(static_cast<iconv_t>(converter_.get()), nullptr, nullptr, &out, &out_left);
    text.resize(text.size() - out_left);
    return bytes.size() - in_left;
}
#endif

} // namespace breath
