#include "data/line_reader.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <istream>
#include <utility>

#include "base/text.hpp"

namespace breath {
namespace {

constexpr std::streamsize chunk_bytes = 65'536;
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Such a file would otherwise fail later, with a less helpful message.
void refuse_non_utf8(std::string_view first_line) {
    if (first_line.starts_with("\xFF\xFE") || first_line.starts_with("\xFE\xFF")) {
        throw InputError({"error.text.utf16"});
    }
    if (first_line.find('\0') != std::string_view::npos) {
        throw InputError({"error.text.binary"});
    }
}

/// A bit for each of eight bytes. The lowest that is set marks the first byte that is not printable ASCII.
std::uint64_t unprintable_bits(const char* text) {
    constexpr std::uint64_t each_byte = 0x0101'0101'0101'0101;
    constexpr std::uint64_t gather_top_bits = 0x0002'0408'1020'4081;
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, text, sizeof bytes);
    // A byte below ' ' or above '~' gets its top bit set. Carries spoil only the bytes after the first such.
    return (((bytes - each_byte * ' ') | (bytes + each_byte)) & each_byte * 0x80) * gather_top_bits >> 56;
}

/// How many bytes at the start of the text are printable ASCII. Most lines take one step, and so no mispredicted
/// branch.
std::size_t printable_length(std::string_view text) {
    constexpr std::size_t step = 32;
    std::size_t length = 0;
    for (; std::endian::native == std::endian::little && length + step <= text.size(); length += step) {
        std::uint64_t others = 0;
        for (std::size_t offset = 0; offset < step; offset += 8) {
            others |= unprintable_bits(text.data() + length + offset) << offset;
        }
        if (others != 0) {
            return length + std::countr_zero(others);
        }
    }
    while (length < text.size() && text[length] >= ' ' && text[length] <= '~') {
        ++length;
    }
    return length;
}

} // namespace

LineReader::LineReader(std::istream& input) : source_(input.rdbuf()) {}

std::optional<std::string_view> LineReader::next() {
    while (inside_long_line_) {
        take_line(find_line_end());
    }
    const std::size_t end = find_line_end();
    if (start_ == buffer_.size()) {
        return std::nullopt;
    }
    std::string_view line = take_line(end);
    if (++line_number_ == 1) {
        refuse_non_utf8(line);
    }
    if (line.size() > max_line_bytes) {
        throw InputError({"error.text.long_line", {{"max", max_line_bytes}}});
    }
    // Not only on the first line: files that were joined together keep their marks.
    if (line.starts_with(byte_order_mark)) {
        line.remove_prefix(byte_order_mark.size());
    }
    return line;
}

std::string_view LineReader::peek_plain() const {
    std::string_view unread(buffer_.data() + start_, buffer_.size() - start_);
    if (after_carriage_return_ && !unread.empty() && unread.front() == '\n') {
        unread.remove_prefix(1);
    }
    const std::size_t length = printable_length(unread);
    const bool is_whole = length < unread.size() && (unread[length] == '\n' || unread[length] == '\r');
    return unread.substr(0, is_whole && !inside_long_line_ && length <= max_line_bytes ? length : 0);
}

void LineReader::skip(std::string_view peeked) {
    take_line(peeked.data() + peeked.size() - buffer_.data());
    ++line_number_;
}

/// Blocks for one more byte, then reads all that are available without blocking.
bool LineReader::refill() {
    exhausted_ = exhausted_ || source_->sgetc() == std::streambuf::traits_type::eof();
    if (exhausted_) {
        return false;
    }
    buffer_.erase(0, std::exchange(start_, 0));
    const std::size_t kept = buffer_.size();
    const std::streamsize ready = std::clamp<std::streamsize>(source_->in_avail(), 1, chunk_bytes);
    buffer_.resize(kept + ready);
    buffer_.resize(kept + source_->sgetn(&buffer_[kept], ready));
    return true;
}

/// Where the next line ends in the buffer: at its break, at the end of the input, or somewhere beyond the limit.
std::size_t LineReader::find_line_end() {
    if (std::exchange(after_carriage_return_, false) && (start_ < buffer_.size() || refill()) &&
        buffer_[start_] == '\n') {
        ++start_;
    }
    std::size_t length = 0;
    do {
        const std::string_view unread = std::string_view(buffer_).substr(start_);
        while (length < unread.size() && unread[length] != '\n' && unread[length] != '\r') {
            ++length;
        }
    } while (start_ + length == buffer_.size() && length <= max_line_bytes && refill());
    return start_ + length;
}

std::string_view LineReader::take_line(std::size_t end) {
    const std::string_view line(buffer_.data() + start_, end - start_);
    const bool at_break = end < buffer_.size();
    after_carriage_return_ = at_break && buffer_[end] == '\r';
    inside_long_line_ = !at_break && !exhausted_;
    start_ = at_break ? end + 1 : end;
    return line;
}

Message about_line(std::int64_t line_number, Message cause) {
    return {"error.about_line", {{"line", line_number}, {"cause", std::move(cause)}}};
}

} // namespace breath
