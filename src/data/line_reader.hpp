#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>

#include "base/message.hpp"
#include "base/text.hpp"

namespace breath {

constexpr std::size_t max_line_bytes = 4'096;

/// Cuts a stream of UTF-8 into lines, in bounded memory. It takes LF, CRLF and CR, and drops a byte-order mark.
/// It never waits for input beyond the line that it returns, so it also serves a terminal.
class LineReader {
public:
    explicit LineReader(std::istream& input);

    /// The next line without its ending, valid until the next call; nothing at the end of the input.
    /// Throws InputError for a line beyond `max_line_bytes` (the next call skips the rest of it) and for input that
    /// is plainly not UTF-8 text. The caller adds the line number.
    std::optional<std::string_view> next();

    /// The number of the line last read, from 1.
    std::int64_t line_number() const { return line_number_; }

    /// A fast path: the next line, not consumed, if it has arrived and is all printable ASCII. Else empty.
    std::string_view peek_plain() const;
    /// Consumes the line that `peek_plain` has just returned.
    void skip(std::string_view peeked);

private:
    bool refill();
    std::size_t find_line_end();
    std::string_view take_line(std::size_t end);

    std::streambuf* source_;
    std::string buffer_;
    std::size_t start_ = 0;
    std::int64_t line_number_ = 0;
    bool after_carriage_return_ = false;
    bool inside_long_line_ = false;
    bool exhausted_ = false;
};

/// `cause`, preceded by the number of the line that it is about.
Message about_line(std::int64_t line_number, Message cause);

/// The next line that is not blank, trimmed.
template <typename Lines>
std::optional<std::string_view> next_filled(Lines& lines) {
    while (const std::optional<std::string_view> line = lines.next()) {
        if (const std::string_view text = trimmed(*line); !text.empty()) {
            return text;
        }
    }
    return std::nullopt;
}

} // namespace breath
