#include "data/line_reader.hpp"

#include <sstream>

#include "support/messages.hpp"
#include "support/trickle.hpp"

using namespace breath;
using namespace std::string_literals;
using Lines = std::vector<std::string>;

namespace {

Lines lines_of(const std::string& text, std::size_t step = 1) {
    TrickleBuffer source(text, step);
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

TEST_CASE("A line is returned without waiting for the next") {
    TrickleBuffer source("one\ntwo\n", 1);
    std::istream input(&source);
    CHECK(LineReader(input).next().has_value());
    CHECK(source.given() == 4);
}

TEST_CASE("An endless line is refused early") {
    TrickleBuffer source("xxxxxxxx", 8, true);
    std::istream input(&source);
    CHECK_THAT(error_text_of([&] { LineReader(input).next(); }), mentions("longer than 4096 bytes"));
    CHECK(source.given() < 2 * max_line_bytes);
}

TEST_CASE("Reading goes on after a line that is too long") {
    const std::string longest(max_line_bytes, 'x');
    CHECK(lines_of(longest + "\r\n") == Lines{longest});

    TrickleBuffer source(longest + longest + longest + "\r\nnext", GENERATE(1, 100'000));
    std::istream input(&source);
    LineReader reader(input);
    CHECK_THROWS_AS(reader.next(), InputError);
    CHECK(std::string(reader.next().value_or("")) == "next");
    CHECK(reader.line_number() == 2);
}

TEST_CASE("UTF-16 and workbooks are recognised") {
    CHECK_THAT(error_text_of([] { lines_of("\xFF\xFEx\0\n\0"s); }), mentions("UTF-16"));
    CHECK_THAT(error_text_of([] { lines_of("\0x\0\n"s); }), mentions("UTF-16"));
    CHECK_THAT(error_text_of([] { lines_of("PK\x03\x04\x14\0\0\0"s); }), mentions("workbook"));
}

TEST_CASE("A line can be peeked at only if every byte is printable ASCII") {
    for (int code = 1; code < 256; ++code) {
        for (std::size_t place = 0; place < 40 && code != '\n' && code != '\r'; ++place) {
            std::string line(40, '~');
            line[place] = static_cast<char>(code);
            std::istringstream input("first\r\n" + line + "\n ");
            LineReader reader(input);
            reader.next();
            REQUIRE(std::string(reader.peek_plain()) == (code >= ' ' && code <= '~' ? line : ""));
        }
    }
}
