#include "data/line_reader.hpp"

#include <sstream>

#include "support/messages.hpp"

using namespace breath;
using namespace std::string_literals;
using Lines = std::vector<std::string>;

namespace {

/// Gives out its text a few bytes at a time and, if endless, again and again.
class Trickle : public std::streambuf {
public:
    Trickle(std::string text, std::size_t step, bool endless = false)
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

Lines lines_of(const std::string& text, std::size_t step = 1) {
    Trickle source(text, step);
    std::istream input(&source);
    LineReader reader(input);
    Lines lines;
    while (const auto line = reader.next()) {
        lines.emplace_back(*line);
        CHECK(reader.line_number() == std::ssize(lines));
    }
    return lines;
}

} // namespace

TEST_CASE("Lines end at LF, CRLF or CR, however the bytes arrive") {
    const std::size_t step = GENERATE(1, 2, 3, 100);
    CHECK(lines_of("\uFEFFone\r\ntwo\n\r\nthree\r\rfour", step) == Lines{"one", "two", "", "three", "", "four"});
    CHECK(lines_of("one\r\n", step) == Lines{"one"});
    CHECK(lines_of("", step).empty());
}

TEST_CASE("A line is given out without waiting for the next") {
    Trickle source("one\ntwo\n", 1);
    std::istream input(&source);
    CHECK(LineReader(input).next().has_value());
    CHECK(source.given() == 4);
}

TEST_CASE("An endless line is refused early") {
    Trickle source("xxxxxxxx", 8, true);
    std::istream input(&source);
    CHECK_THAT(complaint([&] { LineReader(input).next(); }), mentions("longer than 4096 bytes"));
    CHECK(source.given() < 2 * max_line_bytes);
}

TEST_CASE("Reading goes on after a line that is too long") {
    const std::string longest(max_line_bytes, 'x');
    CHECK(lines_of(longest + "\r\n") == Lines{longest});

    Trickle source(longest + longest + longest + "\r\nnext", GENERATE(1, 100'000));
    std::istream input(&source);
    LineReader reader(input);
    CHECK_THROWS_AS(reader.next(), InputError);
    CHECK(std::string(reader.next().value_or("")) == "next");
    CHECK(reader.line_number() == 2);
}

TEST_CASE("UTF-16 and workbooks are recognised") {
    CHECK_THAT(complaint([] { lines_of("\xFF\xFEx\0\n\0"s); }), mentions("UTF-16"));
    CHECK_THAT(complaint([] { lines_of("\0x\0\n"s); }), mentions("UTF-16"));
    CHECK_THAT(complaint([] { lines_of("PK\x03\x04\x14\0\0\0"s); }), mentions("workbook"));
}
