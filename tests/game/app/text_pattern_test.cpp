#include "game/test_session.hpp"
#include "game/text_pattern.hpp"
#include "support/catch.hpp"

namespace breath {

TEST_CASE("A pattern checks only the arguments that it is given") {
    const Strings strings{"en"};
    const std::string line = strings("duel.summary", {{"round", 6}, {"energy", 7}});
    const auto pattern = [&](const std::vector<Argument>& given) {
        return TextPattern{strings, {"duel.summary", given}};
    };
    CHECK(pattern({}).matches(line));
    CHECK(pattern({{"round", 6}}).matches(line));
    CHECK_FALSE(pattern({{"round", 7}}).matches(line));
    CHECK_FALSE(pattern({{"round", 6}, {"energy", 77}}).matches(line));
    CHECK_FALSE(pattern({}).matches(strings("menu.main")));
    CHECK_FALSE(pattern({{"round", 6}, {"energy", 7}}).matches("> " + line));
    CHECK(pattern({{"round", 6}, {"energy", 7}}).occurs_in("> " + line));
    CHECK_THROWS_AS(pattern({{"rounds", 6}}), std::logic_error);
}

TEST_CASE("A line is recognised on screen however it is wrapped") {
    TestSession session{{"--scene", "energy"}};
    REQUIRE_FALSE(session.reads(session.say("energy.help")));
    CHECK(session.says("energy.help"));
    CHECK_FALSE(session.says("campfire.help"));
}

} // namespace breath
