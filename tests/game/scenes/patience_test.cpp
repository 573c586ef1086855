#include <set>

#include "game/bot_driver.hpp"
#include "support/catch.hpp"

namespace breath {
namespace {

constexpr double ten_minutes = 600;
/// For whatever was said or shown on arrival to be over.
constexpr double settling_seconds = 15;

Lines words_on(TestSession& session) {
    Lines words;
    for (const Caption& caption : session.driver().captions()) {
        words.push_back(caption.text);
    }
    return words;
}

void check_that_it_waits(TestSession& session) {
    const Lines scenes = session.reported("scene");
    CAPTURE(scenes.back());
    session.driver().wait(settling_seconds);
    const Lines words = words_on(session);
    session.driver().wait(ten_minutes);
    CHECK(session.reported("scene") == scenes);
    CHECK(words_on(session) == words);
}

} // namespace

TEST_CASE("No choice of the Journey is timed") {
    TestSession session{{"--scene", "journey", "--seed", "1"}, InputMethod::pad};
    // The driver throws if the run moves on by anything but its own commands.
    BotDriver bot_driver{session, Ending::won};
    std::set<std::string> waiting{"explore", "meeting", "exchange", "duel", "rest", "trail", "fireside"};
    bot_driver.on_decision = [&] {
        if (waiting.erase(session.scene()) != 0) {
            check_that_it_waits(session);
        }
    };
    bot_driver.play_until([&](const Run& /*run*/) { return waiting.empty(); });
    CHECK(waiting == nothing_in<std::set<std::string>>);
}

TEST_CASE("Neither the roll of a duel nor the draft is timed") {
    TestSession session{
        {"--fighter", "Ana 100 20", "--fighter", "Bia 100 20", "--rules", GENERATE("classic", "breath")}};
    check_that_it_waits(session);
    CHECK(session.reported("winner").empty());
}

} // namespace breath
