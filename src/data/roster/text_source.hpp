#pragma once

#include <optional>
#include <streambuf>
#include <string>

#include "base/decoder.hpp"

namespace breath {

/// A text file's bytes, converted to UTF-8 from the encoding that its byte-order mark or the user names. With neither,
/// they pass unchanged. Bytes that are invalid in that encoding come out as invalid UTF-8.
/// Reading throws an InputError for a file that is not text.
class TextSource : public std::streambuf {
public:
    TextSource(std::streambuf& bytes, std::optional<Encoding> named) : bytes_(bytes), named_(named) {}

    /// Nothing before the first read, or if neither a mark nor the user names one.
    const std::optional<Encoding>& encoding() const { return encoding_; }

    /// Whether the bytes are a workbook, and so must be taken with `workbook_bytes` and not read as text.
    bool is_workbook();
    /// Throws an InputError beyond `max_workbook_bytes`.
    std::string workbook_bytes();

protected:
    int_type underflow() override;

private:
    void read_more();
    void read_head();
    void convert(Decoder& decoder);

    std::streambuf& bytes_;
    std::optional<Encoding> named_;
    std::optional<Encoding> encoding_;
    std::optional<Decoder> decoder_;
    std::string unconverted_;
    std::string text_;
    bool head_read_ = false;
    bool is_workbook_ = false;
    bool exhausted_ = false;
};

} // namespace breath
