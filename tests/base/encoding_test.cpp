#include "base/encoding.hpp"

#include "base/decoder.hpp"
#include "support/messages.hpp"

using namespace breath;
using namespace std::string_literals;

TEST_CASE("An encoding can be given by its common names, in any letter case") {
    CHECK(parse_encoding("Macintosh") == parse_encoding("mac_roman"));
    CHECK(parse_encoding("CP1251") == parse_encoding("windows-1251"));
    CHECK(parse_encoding("Shift-JIS") == parse_encoding("sjis"));
    CHECK(parse_encoding("ISO-8859-1") == parse_encoding("latin-1"));
    CHECK(parse_encoding("UTF8") == utf8_encoding);
    CHECK_THAT(error_text_of([] { parse_encoding("klingon"); }),
               mentions("no encoding \"klingon\". Choose one of: utf-8"));
    CHECK_THAT(error_text_of([] { parse_encoding(""); }), mentions("no encoding \"\""));
}

TEST_CASE("This system converts every encoding that is offered") {
    for (const std::string& name : encoding_names()) {
        INFO(name);
        const Encoding encoding = parse_encoding(name);
        const std::string bytes = encoding == utf16le_encoding ? "A\0"s : encoding == utf16be_encoding ? "\0A"s : "A";
        std::string text;
        CHECK(Decoder(encoding).append(bytes, text) == bytes.size());
        CHECK(text == "A");
    }
}

TEST_CASE("Decoding stops before a character that is invalid or cut short") {
    std::string text = ">";
    CHECK(Decoder(windows1252_encoding).append("\x80\x80\x8Dz", text) == 2);
    CHECK(Decoder(utf16be_encoding).append("\0A\xD8\x42"s, text) == 2);
    CHECK(text == ">€€A");
}
