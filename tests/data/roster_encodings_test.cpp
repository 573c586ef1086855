#include "data/roster/roster_reader.hpp"
#include "support/messages.hpp"
#include "support/roster_forms.hpp"
#include "support/trickle.hpp"

using namespace breath;
using namespace std::string_literals;

namespace {

std::string encoding_refusal(const std::string& bytes, std::optional<Encoding> encoding = {}) {
    return error_text_of([&] { parse_roster(bytes, encoding); });
}

} // namespace

TEST_CASE("A roster is read in the encoding that is named, however the bytes arrive") {
    const auto [encoding, bytes, name] = GENERATE(table<std::string, std::string, std::string>({
        {"macroman", "Concei\x8D\x8Bo", "Conceição"},
        {"latin1", "Jo\xE3o", "João"},
        {"windows-1251", "\xC7\xEE\xFF", "Зоя"},
        {"windows-1255", "\xE3\xF0\xE4", "דנה"},
        {"shift_jis", "\x83\x5C\x83\x89", "ソラ"},
        {"gb18030", "\x95\x34\xB2\x35\xCC\xEF", "𠮷田"},
        {"utf-8", "Zoë", "Zoë"},
    }));
    TrickleBuffer source("7;" + bytes + "\r2;" + bytes, GENERATE(1, 3, 1'000));
    std::istream input(&source);
    Group group;
    CHECK(RosterReader(input, {.encoding = parse_encoding(encoding)}).next(group));
    CHECK(group.children == std::vector<Child>{{name, 7}, {name, 2}});
}

TEST_CASE("A character may straddle two reads of a long roster") {
    const bool is_shift_jis = GENERATE(false, true);
    std::string bytes;
    for (int circle = 0; circle < 200; ++circle) {
        bytes += is_shift_jis ? "1\n\x83\x5C\x83\x89 7\n" : as_utf16("1\n𠮷田 7\n", false);
    }
    TrickleBuffer source(bytes, GENERATE(1, 7));
    std::istream input(&source);
    RosterReader reader(input, {.encoding = parse_encoding(is_shift_jis ? "shift_jis" : "utf-16le")});
    int circles = 0;
    for (Group group; reader.next(group); ++circles) {
        REQUIRE(group.children == std::vector<Child>{{is_shift_jis ? "ソラ" : "𠮷田", 7}});
    }
    CHECK(circles == 200);
}

TEST_CASE("UTF-16 with no byte-order mark is refused until it is named") {
    std::vector<std::string> texts = roster_forms();
    texts.insert(texts.end(), {"上田一郎;7\r\n", "ਸਿਮਰਨ 2\n", "Зоя\nЯна\n"});
    for (const std::string& text : texts) {
        INFO(text);
        for (const Encoding& encoding : {utf16le_encoding, utf16be_encoding}) {
            const std::string bytes = as_utf16(text, encoding == utf16be_encoding);
            CHECK_THAT(encoding_refusal(bytes), mentions("--encoding utf-16le or utf-16be"));
            CHECK(parse_roster(bytes, encoding) == parse_roster(text));
        }
    }
}

TEST_CASE("A byte-order mark overrides the named encoding") {
    const std::string marked = "\uFEFFJoão 7\n";
    for (const std::string& bytes : {marked, as_utf16(marked, false), as_utf16(marked, true)}) {
        CHECK(parse_roster(bytes, parse_encoding("macroman")) == parse_roster("João 7\n"));
    }
}

TEST_CASE("Bytes that do not fit the encoding are refused with their line") {
    CHECK_THAT(encoding_refusal("Ana 7\nJos\xE9 2\n", utf8_encoding),
               mentions("line 2: \"Jos? 2\" is damaged, or is not utf-8 text"));
    CHECK_THAT(encoding_refusal("Ana 7\nBia\x83 2\nCau 3\n", parse_encoding("shift_jis")),
               mentions("line 2: \"Bia? 2\" is damaged, or is not shift_jis text"));
    const std::string lone_surrogate = "\0\xD8"s;
    CHECK_THAT(encoding_refusal(as_utf16("\uFEFFAna 7\nB", false) + lone_surrogate + as_utf16("a 2\n", false)),
               mentions("line 2: \"B?a 2\" is damaged, or is not utf-16le text"));
    CHECK_THAT(encoding_refusal("Ana 7\nConcei\x8D\x8Bo 2\n"), mentions("line 2: "));
    CHECK_THAT(encoding_refusal("Ana 7\nConcei\x8D\x8Bo 2\n"), mentions("--encoding macroman"));
    CHECK_THAT(encoding_refusal("João 7\nJos\xE9 2\n"), mentions("--encoding"));
    CHECK_THAT(encoding_refusal("PK\x03\x04\x14\0\x06\0"s, utf16le_encoding), mentions("workbook"));
}
