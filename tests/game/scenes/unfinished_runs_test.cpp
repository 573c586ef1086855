#include "data/saves/folder_lock.hpp"
#include "game/bot_driver.hpp"
#include "game/data_folder.hpp"
#include "game/layout.hpp"
#include "game/text_pattern.hpp"
#include "support/catch.hpp"
#include "support/disk_faults.hpp"
#include "support/test_content.hpp"

namespace breath {
namespace {

using enum Action;

JourneyStore& journey_of(TestSession& session) {
    return session.game().session().journey;
}

/// Each has walked a step. The first has the seed 1.
void store_runs(const ScratchFolder& folder, std::size_t count) {
    const Content& content = frozen_content();
    JourneyStore journey{folder.path(), content};
    for (std::uint64_t seed = 1; seed <= count; ++seed) {
        journey.start({.seed = seed, .hero = &content.heroes[seed % content.heroes.size()]}, false);
        journey.issue(greedy_bot()->decide(as_seen(journey.run())));
    }
}

} // namespace

TEST_CASE("No flag costs a saved Journey, however often the game is launched with it") {
    const Lines flag = GENERATE(Lines{"--scene", "journey"}, Lines{"--hero", "bento"}, Lines{"--difficulty", "hard"});
    const ScratchFolder folder;
    Run left;
    {
        TestSession session{in_folder(folder, {"--scene", "journey", "--seed", "5"})};
        BotDriver{session, BotKind::greedy}.play_until([](const Run& run) { return run.map.steps == 6; });
        left = session.run();
    }
    for (int launches = 0; launches < 3; ++launches) {
        // A player who has not finished the lesson starts in its puzzle.
        CHECK(TestSession{in_folder(folder, flag)}.scene() == "duel");
    }
    TestSession session{in_folder(folder), GENERATE(InputMethod::keyboard, InputMethod::pad)};
    session.choose("journey.continue");
    CHECK(journey_of(session).runs().unfinished().size() == 2);
    CHECK(session.says("unfinished.terms", {{"difficulty", Message{"difficulty.normal.name"}}, {"seed", 5}}));
    session.enter();
    CHECK(session.scene() == "explore");
    CHECK(session.run().setup == left.setup);
    CHECK(session.run().map.hero == left.map.hero);
    CHECK(journey_of(session).journal().history.empty());
}

TEST_CASE("At the limit a new run waits until one is given up, and the list is whole in every language") {
    const ScratchFolder folder;
    store_runs(folder, max_unfinished_runs);
    const std::string language = GENERATE(from_range(Strings::languages()));
    TestSession session{in_folder(folder, {"--hero", "bento", "--seed", "77", "--lang", language}), InputMethod::pad};
    REQUIRE(session.scene() == "journey");
    session.driver().wait(11);
    CHECK(layout_faults(session) == nothing_in<Lines>);
    session.enter();
    CHECK(layout_faults(session) == nothing_in<Lines>);
    session.tap(right);
    session.enter();
    REQUIRE(session.scene() == "unfinished");
    for (std::size_t row = 1; row < max_unfinished_runs; ++row) {
        session.tap(down);
        CHECK(layout_faults(session) == nothing_in<Lines>);
    }
    session.tap({right, confirm});
    CHECK(layout_faults(session) == nothing_in<Lines>);
    session.tap({right, confirm, back});
    CHECK(journey_of(session).journal().history.at(0).seed == 1);
    session.enter();
    CHECK(session.run().setup.hero->id == "bento");
    CHECK(session.run().setup.seed == 77);
    CHECK(journey_of(session).runs().unfinished().size() == max_unfinished_runs);
}

TEST_CASE("Giving up the last run closes the list") {
    const ScratchFolder folder;
    store_runs(folder, 2);
    TestSession session{in_folder(folder)};
    session.enter();
    for (int run = 0; run < 2; ++run) {
        session.choose("unfinished.give_up");
        session.choose("unfinished.give_up");
    }
    CHECK(session.scene() == "title");
    CHECK_FALSE(session.has_control("journey.continue"));
}

TEST_CASE("A second copy of the game says that it keeps nothing, at launch and in the pause menu") {
    const ScratchFolder folder;
    store_runs(folder, 1);
    const std::string before = contents_of(folder.path() / "run.json");
    const FolderLock first_copy{folder.path()};
    {
        TestSession session{in_folder(folder, {"--scene", "journey"})};
        // The first save may fail, and say why, before the launch has had its turn.
        const std::string cause = std::string{any_text} + session.say("error.saves.other_copy");
        session.driver().wait(1);
        CHECK((session.says("error.saves.second_copy") || session.says("error.saves.failed", {{"cause", cause}})));
        session.tap(pause);
        CHECK(session.says("pause.not_saved"));
    }
    CHECK(contents_of(folder.path() / "run.json") == before);
}

#ifndef _WIN32
TEST_CASE("The pause menu says that the run is saved only while it is") {
    TestSession session{{"--scene", "journey", "--lang", GENERATE(from_range(Strings::languages()))}};
    {
        const FullDisk full;
        BotDriver{session, BotKind::greedy}.play_until([](const Run& run) { return run.map.steps == 1; });
        session.tap(pause);
    }
    CHECK(session.says("pause.not_saved"));
    CHECK_FALSE(session.says("pause.saved"));
    CHECK(layout_faults(session) == nothing_in<Lines>);
    session.tap(pause, 2);
    CHECK(session.says("pause.saved"));
}
#endif

} // namespace breath
