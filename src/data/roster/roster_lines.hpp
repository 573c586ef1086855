#pragma once

#include <cstdint>
#include <istream>
#include <optional>
#include <string>
#include <string_view>

#include "base/decoder.hpp"
#include "data/line_reader.hpp"
#include "data/roster/roster_options.hpp"
#include "data/roster/text_source.hpp"

namespace breath {

/// The lines of a roster as UTF-8. If neither a byte-order mark nor the options name an encoding, it is UTF-8, or
/// Windows-1252 if the first line beyond ASCII is not valid UTF-8.
class RosterLines {
public:
    RosterLines(std::istream& input, const RosterOptions& options);

    /// As in LineReader. Also throws for a line that is not valid in the roster's encoding.
    std::optional<std::string_view> next();
    std::int64_t line_number() const { return lines_.line_number(); }
    std::string_view peek_plain() const { return repeats_ ? std::string_view() : lines_.peek_plain(); }
    void skip(std::string_view peeked) { lines_.skip(peeked); }

    /// Makes `next` return the same line again.
    void put_back() { repeats_ = true; }

    /// As in TextSource.
    bool is_workbook() { return !is_typed_ && source_.is_workbook(); }
    std::string workbook_bytes() { return source_.workbook_bytes(); }

private:
    std::string_view decoded(std::string_view line);

    TextSource source_;
    std::istream text_;
    LineReader lines_;
    bool is_typed_;
    bool found_utf8_ = false;
    std::optional<Decoder> windows1252_;
    std::string converted_;
    std::optional<std::string_view> line_;
    bool repeats_ = false;
};

} // namespace breath
