#include "data/roster/text_source.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "base/message.hpp"
#include "data/roster/roster.hpp"
#include "data/workbook/workbook.hpp"

namespace breath {
namespace {

constexpr std::streamsize chunk_bytes = 65'536;
constexpr std::size_t head_bytes = 512;
/// The shortest circle with a count needs this many lines, so waiting for them delays no winner.
constexpr int head_lines = 3;
/// Never part of UTF-8, so the line that holds it is refused.
constexpr char invalid_byte = '\xFF';

void refuse_documents(std::string_view head) {
    const auto starts = [&](std::string_view signature) { return head.starts_with(signature); };
    if (starts("\xD0\xCF\x11\xE0")) {
        throw InputError({"error.roster.workbook"});
    }
    constexpr std::array documents{"%PDF-", "{\\rtf", "<?xml", "<!DOCTYPE", "<!doctype", "<html", "<table", "\x89PNG"};
    if (std::any_of(documents.begin(), documents.end(), starts)) {
        throw InputError({"error.roster.document"});
    }
}

std::optional<Encoding> encoding_from_mark(std::string_view head) {
    if (head.starts_with("\xEF\xBB\xBF")) {
        return utf8_encoding;
    }
    if (head.starts_with("\xFF\xFE")) {
        return utf16le_encoding;
    }
    return head.starts_with("\xFE\xFF") ? std::optional(utf16be_encoding) : std::nullopt;
}

} // namespace

bool TextSource::is_workbook() {
    read_head();
    return is_workbook_;
}

std::string TextSource::workbook_bytes() {
    while (!exhausted_) {
        read_more();
        if (unconverted_.size() > max_workbook_bytes) {
            throw InputError({"error.roster.too_large", {{"max", max_workbook_bytes}}});
        }
    }
    return std::move(unconverted_);
}

TextSource::int_type TextSource::underflow() {
    read_head();
    text_.clear();
    while (true) {
        if (decoder_) {
            convert(*decoder_);
        } else {
            text_.swap(unconverted_);
        }
        if (!text_.empty() || exhausted_) {
            break;
        }
        read_more();
    }
    setg(text_.data(), text_.data(), text_.data() + text_.size());
    return text_.empty() ? traits_type::eof() : traits_type::to_int_type(text_.front());
}

void TextSource::read_more() {
    exhausted_ = bytes_.sgetc() == traits_type::eof();
    if (!exhausted_) {
        const std::size_t kept = unconverted_.size();
        const std::streamsize ready = std::clamp<std::streamsize>(bytes_.in_avail(), 1, chunk_bytes);
        unconverted_.resize(kept + ready);
        unconverted_.resize(kept + bytes_.sgetn(&unconverted_[kept], ready));
    }
}

void TextSource::read_head() {
    if (std::exchange(head_read_, true)) {
        return;
    }
    while (!exhausted_ && unconverted_.size() < head_bytes &&
           std::count(unconverted_.begin(), unconverted_.end(), '\n') < head_lines) {
        read_more();
    }
    const std::string_view head = std::string_view(unconverted_).substr(0, head_bytes);
    is_workbook_ = is_zip(head);
    if (is_workbook_) {
        return;
    }
    refuse_documents(head);
    const std::optional<Encoding> marked = encoding_from_mark(head);
    encoding_ = marked ? marked : named_;
    // Of all text, only UTF-16 has zero bytes. A single stray one is reported later, with its line.
    if (!(encoding_ && is_utf16(*encoding_)) && std::count(head.begin(), head.end(), '\0') > 1) {
        throw InputError({"error.roster.zero_bytes"});
    }
    if (encoding_ && *encoding_ != utf8_encoding) {
        decoder_.emplace(*encoding_);
    }
}

/// Keeps a character that is cut short until the rest of it is read.
void TextSource::convert(Decoder& decoder) {
    unconverted_.erase(0, decoder.append(unconverted_, text_));
    if (unconverted_.size() >= max_character_bytes || (exhausted_ && !unconverted_.empty())) {
        text_ += invalid_byte;
        unconverted_.erase(0, encoding_ && is_utf16(*encoding_) ? 2 : 1);
    }
}

} // namespace breath
