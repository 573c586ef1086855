#include "engine/graphics/bidi.hpp"

#include "base/text.hpp"
#include "support/catch.hpp"

namespace breath {
namespace {

// Escapes, because an editor would show these letters in an order of its own.
const std::string alef = "\u05d0";
const std::string bet = "\u05d1";
const std::string gimel = "\u05d2";

std::string left_to_right(const std::string& text) {
    const std::u32string line = decode_utf8(text);
    std::u32string drawn;
    for (const BidiRun& run : bidi_runs(line)) {
        drawn += run.right_to_left ? std::u32string{run.text.rbegin(), run.text.rend()} : std::u32string{run.text};
    }
    return encode_utf8(drawn);
}

} // namespace

TEST_CASE("A right-to-left name is reversed, and the sentence around it is not") {
    CHECK(left_to_right("").empty());
    CHECK(left_to_right("Ана 12, 李明") == "Ана 12, 李明");
    CHECK(left_to_right("1. " + alef + bet + " " + gimel + " wins") == "1. " + gimel + " " + bet + alef + " wins");
    CHECK(left_to_right(alef + " 12 " + bet) == bet + " 12 " + alef);
    CHECK(left_to_right(alef + bet + ": 12") == bet + alef + ": 12");
    CHECK(left_to_right(alef + bet + ", " + gimel) == bet + alef + ", " + gimel);

    const std::string override_to_left = encode_utf8(std::u32string(1, 0x202e));
    CHECK(left_to_right(override_to_left + "Ana wins") == override_to_left + "Ana wins");
}

TEST_CASE("An ellipsis stands where the letters that were cut would be") {
    CHECK(left_to_right(alef + bet + "… wins") == "…" + bet + alef + " wins");
    CHECK(left_to_right(alef + " …") == "… " + alef);
    CHECK(left_to_right("…" + alef + bet) == bet + alef + "…");
    CHECK(left_to_right(alef + " An…") == alef + " An…");
}

} // namespace breath
