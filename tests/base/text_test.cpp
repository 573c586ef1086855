#include "base/text.hpp"

#include "support/catch.hpp"

using namespace breath;

TEST_CASE("UTF-8 of every length survives decoding and encoding") {
    const std::string text = "aç€🔥";
    CHECK(decode_utf8(text) == U"aç€🔥");
    CHECK(encode_utf8(decode_utf8(text)) == text);
    CHECK(character_count(text) == 4);
    CHECK(is_valid_utf8(text));
}

TEST_CASE("Bytes that are not UTF-8 are noticed and replaced") {
    const std::string bad = GENERATE("Jo\xE3o", "\xC3", "\xC0\xAF", "\xED\xA0\x80", "\xF5\x80\x80\x80");
    CHECK_FALSE(is_valid_utf8(bad));
    CHECK(decode_utf8(bad).find(U'\uFFFD') != std::u32string::npos);
    CHECK(is_valid_utf8(composed(bad)));
    CHECK(is_valid_utf8(excerpt(bad)));
}

TEST_CASE("Accents are composed, raised and erased with their letter") {
    CHECK(composed("Joa\u0303o") == "João");
    CHECK(composed("").empty());
    CHECK(upper_case("João łuk") == "JOÃO ŁUK");
    CHECK(without_last_character("José") == "Jos");
    CHECK(without_last_character("").empty());
}

TEST_CASE("Trimming and splitting treat the no-break space as whitespace") {
    CHECK(std::string(trimmed(" \t\u00A0a b\u00A0\r\n")) == "a b");
    CHECK(trimmed("  ").empty());
    CHECK(std::string(trimmed("à")) == "à"); // Its second byte is also that of a no-break space.

    const LastWord parts = split_last_word(" Ana Sà \u00A012 ");
    CHECK(std::string(parts.before) == "Ana Sà");
    CHECK(std::string(parts.word) == "12");
    CHECK(split_last_word("alone").before.empty());
}

TEST_CASE("An excerpt is short and cannot disturb a terminal") {
    CHECK(excerpt("ação", 4) == "ação");
    CHECK(excerpt("ação!", 4) == "ação...");
    CHECK(excerpt("a\x1B[2J\n") == "a?[2J?");
}

TEST_CASE("Joining puts a separator between parts, even empty ones") {
    CHECK(joined({}, ", ").empty());
    CHECK(joined({"", "a", "b"}, ", ") == ", a, b");
}
