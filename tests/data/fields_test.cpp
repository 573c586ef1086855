#include "data/fields.hpp"

#include "support/messages.hpp"

using namespace breath;

TEST_CASE("A name is trimmed, composed, and measured in characters") {
    CHECK(parse_name("  Joa\u0303o da Silva\u00A0") == "João da Silva");
    CHECK(parse_name("李明") == "李明");
    std::string longest;
    for (std::size_t length = 0; length < max_name_length; ++length) {
        longest += "e\u0301";
    }
    CHECK(parse_name(longest).size() == 2 * max_name_length);
    CHECK_THAT(error_text_of([&] { parse_name(longest + "x"); }), mentions("has 61 characters. Shorten it to 60"));
}

TEST_CASE("A bad name is refused with its cause") {
    CHECK_THAT(error_text_of([] { parse_name(" \t"); }), mentions("empty"));
    CHECK_THAT(error_text_of([] { parse_name("Jo\xE3o"); }), mentions("\"Jo?o\" is not UTF-8"));
    CHECK_THAT(error_text_of([] { parse_name("Ana\tBia"); }), mentions("invisible"));
    CHECK_THAT(error_text_of([] { parse_name("Ana\u2028Bia"); }), mentions("invisible"));
}

TEST_CASE("Numbers are accepted up to their limits and no further") {
    CHECK(parse_energy("1") == 1);
    CHECK(parse_energy(" +99999 ") == 99'999);
    CHECK(parse_power("0") == 0);
    CHECK(parse_token("0500") == 500);
    CHECK(parse_level("1000000000") == 1'000'000'000);
    CHECK(parse_base("9223372036854775807") == INT64_MAX);
    CHECK(parse_seed("18446744073709551615") == UINT64_MAX);

    CHECK(error_text_of([] { parse_energy("0"); }) == "Energy must be from 1 to 99999, not 0.");
    CHECK(error_text_of([] { parse_power("-1"); }) == "Power must be from 0 to 99999, not -1.");
    CHECK_THAT(error_text_of([] { parse_power("100000"); }), mentions("not 100000"));
    CHECK_THAT(error_text_of([] { parse_token("501"); }), mentions("from 1 to 500, not 501"));
    CHECK_THAT(error_text_of([] { parse_level("1000000001"); }), mentions("not 1000000001"));
    CHECK_THAT(error_text_of([] { parse_base("9223372036854775808"); }), mentions("not 9223372036854775808"));
    CHECK_THAT(error_text_of([] { parse_seed("18446744073709551616"); }), mentions("not 18446744073709551616"));
}

TEST_CASE("Text that is not a plain whole number is refused") {
    const std::string text = GENERATE("abc", "7.5", "1.000", "1,000", "1 000", "1e3", "0x10", "7a", "-", "+-7", "--7");
    CHECK_THAT(error_text_of([&] { parse_energy(text); }), mentions("in digits alone, not \"" + text));
}

TEST_CASE("Lists are separated by commas") {
    CHECK(parse_bases("3, 5,0") == std::vector<std::int64_t>{3, 5, 0});
    CHECK(parse_bases(" ").empty());
    CHECK(parse_rolls("0,100") == std::vector{0, 100});
    CHECK_THAT(error_text_of([] { parse_bases("3,,5"); }), mentions("base is missing"));
    CHECK_THAT(error_text_of([] { parse_rolls("44,101"); }), mentions("not 101"));

    std::string items = "2";
    for (int count = 1; count < 64; ++count) {
        items += ",2";
    }
    CHECK(parse_bases(items).size() == 64);
    CHECK_THAT(error_text_of([&] { parse_bases(items + ",2"); }), mentions("65 items are too many"));
}

TEST_CASE("A language may carry a region") {
    CHECK(parse_language("PT-br") == "pt");
    CHECK(parse_language("en_US.UTF-8") == "en");
    CHECK(parse_language("es-419") == "es");
    CHECK_THAT(error_text_of([] { parse_language("tlh"); }), mentions("\"tlh\". Choose one of: en"));
}

TEST_CASE("A fighter's last two words are its numbers") {
    CHECK(parse_fighter("Paulo 100 30") == Fighter{"Paulo", 100, 30});
    CHECK(parse_fighter(" Dom Pedro 2\t9  0 ") == Fighter{"Dom Pedro 2", 9, 0});
    CHECK_THAT(error_text_of([] { parse_fighter("100 30"); }), mentions("\"100 30\" is not a fighter"));
    CHECK_THAT(error_text_of([] { parse_fighter("Dom Pedro 30"); }), mentions("Energy must be a whole number"));
}

TEST_CASE("Two harmless fighters are refused, with the reason") {
    CHECK_NOTHROW(check_pair({"Ana", 5, 0}, {"Bia", 5, 2}));
    CHECK_THAT(error_text_of([] {
                   check_pair({"Ana", 5, 1}, {"Bia", 5, 1});
               }),
               mentions("Ana and Bia both have power"));
}

TEST_CASE("Only text that ends in two numbers, valid or not, is read as a whole fighter") {
    for (const char* fighter : {" João Paulo  100 30 ", "Paulo 0 30", "Paulo 100 -3", "Paulo 1.5 3", "100 30"}) {
        CHECK(ends_in_figures(fighter));
    }
    for (const char* name : {"", "Paulo", "Paulo 2", "R2 D2", "7", "1 2 Ana", "Ana - -"}) {
        CHECK_FALSE(ends_in_figures(name));
    }
}
