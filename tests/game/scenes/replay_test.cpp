#include "app/program.hpp"
#include "data/saves/replay_file.hpp"
#include "data/saves/replay_folder.hpp"
#include "fuzz/readers.hpp"
#include "game/bot_driver.hpp"
#include "game/data_folder.hpp"
#include "support/messages.hpp"
#include "support/replays.hpp"
#include "support/test_content.hpp"

#include <set>

namespace breath {
namespace {

std::string stored_replay(const ScratchFolder& folder, const Replay& replay) {
    write_replay(folder.path() / "replay.json", replay, frozen_content());
    return path_to_utf8(folder.path() / "replay.json");
}

Replay opening_replay(std::size_t commands) {
    return replay_by(*greedy_bot(), frozen_content(), easy_setup(frozen_content(), 1), commands);
}

void watch_to_the_summary(TestSession& session) {
    for (int seconds = 0; seconds < 600 && session.reported("replay").back() != "summary"; ++seconds) {
        session.driver().wait(1);
    }
    session.driver().wait(1);
    REQUIRE(session.reported("replay").back() == "summary");
}

} // namespace

TEST_CASE("A replay is shown through every scene of the Journey, and writes nothing") {
    const RunSetup setup = easy_setup(frozen_content(), 1);
    const Replay replay =
        replay_by(*rehearsed_bot(start_run(frozen_content(), setup), Ending::won), frozen_content(), setup);
    const ScratchFolder files;
    const ScratchFolder data;
    {
        TestSession session{in_folder(data, {"--replay", stored_replay(files, replay)}), InputMethod::keyboard,
                            frozen_content()};
        session.tap(Action::confirm, 4);
        watch_to_the_summary(session);
        CHECK(result_of(session.run()) == replay.result);
        Lines shown = session.reported("replay");
        // A run can be won with no carving.
        std::erase(shown, "carve");
        CHECK(std::set(shown.begin(), shown.end()) ==
              std::set<std::string>{"explore", "meeting", "exchange", "duel", "energy", "charm", "rest", "trail",
                                    "fireside", "campfire", "ending", "summary"});
        CHECK(session.reads(session.say("replay.name")));
        CHECK_FALSE(session.reads(session.say("journey.new")));
        session.tap(Action::confirm);
        CHECK(session.game().finished());
    }
    for (const char* name : {"run.json", "journal.json", "scores.json", "replays"}) {
        CHECK_FALSE(std::filesystem::exists(data.path() / name));
    }
}

TEST_CASE("A replay can be paused, hurried and left, and not steered") {
    const ScratchFolder files;
    TestSession session{{"--replay", stored_replay(files, opening_replay(400))},
                        GENERATE(InputMethod::keyboard, InputMethod::pad),
                        frozen_content()};
    const auto played_in = [&](double seconds) {
        const ReplayController& replay = *session.game().session().journey.replay();
        const std::size_t before = replay.played();
        session.driver().wait(seconds);
        return replay.played() - before;
    };
    const std::size_t usual = played_in(0.5);
    CHECK(usual > 0);
    session.tap(Action::back);
    const Cell paused_at = session.run().map.hero;
    session.tap({Action::left, Action::up, Action::right});
    CHECK(played_in(2) == 0);
    CHECK(session.run().map.hero == paused_at);
    session.tap(Action::confirm, 2);
    CHECK(played_in(0.5) > usual);
    session.tap(Action::back);
    CHECK_FALSE(session.game().finished());
    session.tap(Action::back);
    CHECK(session.game().finished());
}

TEST_CASE("The replay of an unfinished run ends on a summary that says so") {
    const ScratchFolder files;
    const Replay replay = opening_replay(GENERATE(0, 6));
    TestSession session{{"--replay", stored_replay(files, replay)}, InputMethod::keyboard, frozen_content()};
    watch_to_the_summary(session);
    CHECK(result_of(session.run()) == replay.result);
    CHECK(session.reads(session.say("replay.unfinished")));
}

TEST_CASE("The replay of a five-minute Journey puts no score on the board") {
    const ScratchFolder files;
    RunSetup setup = easy_setup(frozen_content(), 1);
    setup.mode = &frozen_content().quick_mode();
    TestSession session{{"--replay", stored_replay(files, replay_by(*greedy_bot(), frozen_content(), setup))},
                        InputMethod::keyboard,
                        frozen_content()};
    session.tap(Action::confirm, 4);
    watch_to_the_summary(session);
    CHECK(session.run().over());
    CHECK(session.reported("score").empty());
}

TEST_CASE("A bad replay, or one with flags for another start, is refused before a window opens") {
    const ScratchFolder files;
    Replay replay = replay_by(*greedy_bot(), built_in_content(), easy_setup(built_in_content(), 1), 3);
    replay.commands.emplace_back(Restock{});
    write_replay(files.path() / "replay.json", replay, built_in_content());
    const bool in_kiosk = GENERATE(false, true);
    std::ostringstream out;
    std::ostringstream errors;
    CHECK(run_game(in_folder(files, {"--lang", "en", "--replay", path_to_utf8(files.path() / "replay.json"),
                                     in_kiosk ? "--kiosk" : "--windowed"}),
                   out, errors) == 2);
    const Message conflict{"flags.replay_conflict", {{"flag", "--kiosk"}}};
    const Message refusal{"error.replay.refused",
                          {{"number", 4}, {"count", 4}, {"command", "restock"}, {"phase", "explore"}, {"level", 1}}};
    CHECK_THAT(errors.str(), mentions(Strings{"en"}(in_kiosk ? conflict : refusal)));
}

TEST_CASE("The fuzzer's reader of replays takes a real one") {
    const ScratchFolder files;
    CHECK(readers().at("replay")(contents_of(path_from_utf8(stored_replay(files, opening_replay(100))))));
}

TEST_CASE("A person and then a bot drive one saved run, and its replay has the commands of both") {
    const ScratchFolder data;
    RunSetup setup;
    ReplayResult reached;
    {
        TestSession session{in_folder(data, {"--scene", "journey"}), InputMethod::keyboard, frozen_content()};
        BotDriver{session, BotKind::greedy}.play_until([](const Run& run) { return run.stats.steps == 3; });
        session.game().session().journey.set_controller(bot_controller(planner_bot()));
        for (int seconds = 0; seconds < 300 && session.scene() != "trail"; ++seconds) {
            session.driver().wait(1);
        }
        REQUIRE(session.scene() == "trail");
        setup = session.run().setup;
        reached = result_of(session.run());
    }
    const Replay replay = read_replay(ReplayFolder{data.path(), frozen_content()}.file_of(setup), frozen_content());
    CHECK(result_of(check_replay(replay, frozen_content())) == reached);
}

} // namespace breath
