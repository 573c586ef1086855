#pragma once

#include <algorithm>
#include <streambuf>
#include <string>
#include <utility>

namespace breath {

/// Gives out its text a few bytes at a time and, if endless, again and again.
class TrickleBuffer : public std::streambuf {
public:
    TrickleBuffer(std::string text, std::size_t step, bool endless = false)
        : text_(std::move(text)), step_(step), endless_(endless) {}

    std::size_t given() const { return given_; }

protected:
    int_type underflow() override {
        if (given_ == text_.size() && !endless_) {
            return traits_type::eof();
        }
        const std::size_t start = given_ % text_.size();
        const std::size_t count = std::min(step_, text_.size() - start);
        setg(&text_[start], &text_[start], &text_[start] + count);
        given_ += count;
        return traits_type::to_int_type(text_[start]);
    }

private:
    std::string text_;
    std::size_t step_;
    bool endless_;
    std::size_t given_ = 0;
};

} // namespace breath
