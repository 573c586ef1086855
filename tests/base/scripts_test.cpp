#include "base/scripts.hpp"

#include "base/text.hpp"
#include "support/catch.hpp"

using namespace breath;

namespace {

// Written as escapes, because an editor would reorder these letters.
const std::string alef = "\u05d0";
const std::string bet = "\u05d1";
const std::string gimel = "\u05d2";

std::string drawn(const std::string& text, bool has_joined_forms = true) {
    return encode_utf8(
        in_drawing_order(decode_utf8(text), [=](char32_t form) { return has_joined_forms || form < U'\ufb50'; }));
}

} // namespace

TEST_CASE("A right-to-left name is reversed, and the sentence around it is not") {
    CHECK(drawn("Ана 12, 李明") == "Ана 12, 李明");
    CHECK(drawn("1. " + alef + bet + " " + gimel + " wins") == "1. " + gimel + " " + bet + alef + " wins");
    CHECK(drawn(alef + bet + " 12") == bet + alef + " 12");
    CHECK(drawn(alef + " 12 " + bet) == bet + " 12 " + alef);
    CHECK(drawn(alef + bet + ", " + gimel) == bet + alef + ", " + gimel);
    CHECK(drawn(alef + bet + "…") == "…" + bet + alef);
}

TEST_CASE("A combining mark stays after its letter, and invisible characters are dropped") {
    CHECK(drawn(alef + "\u05b8" + bet) == bet + alef + "\u05b8");
    CHECK(drawn("\u200fa\u200d\ufe0fb") == "ab");
    CHECK(drawn("\u05b8") == "\u05b8");
}

TEST_CASE("Arabic letters join as far as the font allows") {
    const std::string muhammad = "\u0645\u062d\u0645\u062f";
    CHECK(drawn(muhammad) == "\ufeaa\ufee4\ufea4\ufee3");
    CHECK(drawn(muhammad, false) == "\u062f\u0645\u062d\u0645");
    // Salam: lam and alef make one shape, which joins nothing after it.
    CHECK(drawn("\u0633\u0644\u0627\u0645") == "\u0645\ufefc\ufeb3");
    // A vowel mark does not break the join between two letters, but a non-joiner does.
    CHECK(drawn("\u0628\u064e\u0628") == "\ufe90\ufe91\u064e");
    CHECK(drawn("\u0628\u200c\u0628") == "\u0628\u0628");
}

TEST_CASE("The short i of Devanagari is drawn before its consonant") {
    CHECK(drawn("\u0905\u092e\u093f\u0924") == "\u0905\u093f\u092e\u0924");
}
