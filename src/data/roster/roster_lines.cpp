#include "data/roster/roster_lines.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace breath {
namespace {

bool is_ascii(std::string_view text) {
    return std::none_of(text.begin(), text.end(), [](char byte) { return (byte & 0x80) != 0; });
}

} // namespace

// Typed text bypasses the TextSource, which would wait for more lines.
RosterLines::RosterLines(std::istream& input, const RosterOptions& options)
    : source_(*input.rdbuf(), options.encoding), text_(&source_), lines_(options.interactive ? input : text_),
      is_typed_(options.interactive) {}

std::optional<std::string_view> RosterLines::next() {
    if (!std::exchange(repeats_, false)) {
        line_ = lines_.next();
        if (line_ && !is_ascii(*line_)) {
            line_ = decoded(*line_);
        }
    }
    return line_;
}

std::string_view RosterLines::decoded(std::string_view line) {
    const bool is_utf8 = is_valid_utf8(line);
    if (const std::optional<Encoding>& encoding = source_.encoding()) {
        if (!is_utf8) {
            throw InputError({"error.roster.invalid_bytes", {{"value", excerpt(line)}, {"encoding", encoding->name}}});
        }
        return line;
    }
    if (is_utf8 ? windows1252_.has_value() : found_utf8_) {
        throw InputError({"error.roster.mixed_encodings", {{"value", excerpt(line)}}});
    }
    if (is_utf8) {
        found_utf8_ = true;
        return line;
    }
    Decoder& decoder = windows1252_ ? *windows1252_ : windows1252_.emplace(windows1252_encoding);
    converted_.clear();
    if (decoder.append(line, converted_) != line.size()) {
        throw InputError({"error.roster.other_encoding", {{"value", excerpt(line)}}});
    }
    return converted_;
}

} // namespace breath
