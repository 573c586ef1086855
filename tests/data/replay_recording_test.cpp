#include "data/saves/folder_lock.hpp"
#include "data/saves/journey_files.hpp"
#include "data/saves/replay_file.hpp"
#include "data/saves/replay_folder.hpp"
#include "data/saves/stored_json.hpp"
#include "support/catch.hpp"
#include "support/messages.hpp"
#include "support/replays.hpp"
#include "support/scratch_folder.hpp"
#include "support/test_content.hpp"

#include <span>

namespace breath {
namespace {

namespace fs = std::filesystem;

const Replay& lost_run() {
    static const Replay replay = replay_by(*passive_bot(Random{1}), frozen_content(), easy_setup(frozen_content(), 1));
    return replay;
}

std::string first_commands(std::size_t count) {
    return to_text(std::span{lost_run().commands}.first(count));
}

fs::path replay_in(const ScratchFolder& folder, const RunSetup& setup = lost_run().setup) {
    return ReplayFolder{folder.path(), frozen_content()}.file_of(setup);
}

/// Its commands, once it has been checked.
std::string recorded_in(const ScratchFolder& folder, const RunSetup& setup = lost_run().setup) {
    const Replay replay = read_replay(replay_in(folder, setup), frozen_content());
    check_replay(replay, frozen_content());
    return to_text(replay.commands);
}

/// One launch of the game. It starts `lost_run` if the folder has no run.
struct RecordingGame {
    explicit RecordingGame(const fs::path& folder) : files(folder, frozen_content()), runs(files.load_runs()) {
        if (!runs.current) {
            turn_to(start_run(frozen_content(), lost_run().setup));
        }
    }

    void turn_to(Run run) {
        runs.play(std::move(run));
        files.save(runs);
    }

    void play(std::size_t from, std::size_t to) {
        for (const Command& command : std::span{lost_run().commands}.subspan(from, to - from)) {
            apply_command(runs.current.value(), command);
            files.save(runs, command);
        }
        files.flush();
    }

    JourneyFiles files;
    SavedRuns runs;
};

void copy_over(const fs::path& from, const fs::path& to) {
    fs::copy(from, to, fs::copy_options::recursive | fs::copy_options::overwrite_existing);
}

} // namespace

TEST_CASE("A run's replay has every command, however often the game is quit") {
    const ScratchFolder folder;
    const std::size_t total = lost_run().commands.size();
    for (std::size_t from = 0; from < total; from += 37) {
        const std::size_t to = std::min(from + 37, total);
        RecordingGame{folder.path()}.play(from, to);
        REQUIRE(recorded_in(folder) == first_commands(to));
    }
    CHECK(read_replay(replay_in(folder), frozen_content()).result.phase == Phase::lost);
    CHECK(std::distance(fs::directory_iterator{folder.path() / "replays"}, {}) == 1);
}

TEST_CASE("A step on the map adds a line to the log, and does not rewrite the replay") {
    const ScratchFolder folder;
    RecordingGame game{folder.path()};
    game.play(0, 4);
    CHECK(recorded_in(folder) == first_commands(1));
    CHECK(std::ranges::count(contents_of(replay_in(folder).replace_extension(".log")), '\n') == 3);
}

TEST_CASE("A replay outlives a kill before, between and after the writes of any command") {
    const ScratchFolder folder;
    RecordingGame game{folder.path()};
    game.play(0, 1);
    // These take in the first map, the first duel and what follows it.
    for (std::size_t done = 1; game.runs.current->level_index == 0 && !game.runs.current->over(); ++done) {
        INFO("after command " << done);
        const ScratchFolder before;
        const ScratchFolder between;
        copy_over(folder.path(), before.path());
        copy_over(folder.path(), between.path());
        game.play(done, done + 1);
        // This leaves a log that the rewritten replay has made stale, as a kill can.
        copy_over(folder.path() / "replays", between.path() / "replays");
        for (const ScratchFolder* killed : {&before, &between}) {
            RecordingGame{killed->path()}.play(done, done + 1);
            REQUIRE(recorded_in(*killed) == first_commands(done + 1));
        }
    }
}

TEST_CASE("A shelved run's replay is whole, and goes on when the run does") {
    const ScratchFolder folder;
    RecordingGame game{folder.path()};
    game.play(0, 5);
    RunSetup other = lost_run().setup;
    other.serial = 2;
    game.turn_to(start_run(frozen_content(), other));
    game.play(0, 3);
    CHECK(recorded_in(folder) == first_commands(5));
    game.turn_to(*game.runs.shelved.at(0));
    game.play(5, 6);
    CHECK(recorded_in(folder) == first_commands(6));
    CHECK(recorded_in(folder, other) == first_commands(3));
}

TEST_CASE("A run whose replay is lost goes on untouched, and keeps no false one") {
    const ScratchFolder folder;
    const ScratchFolder control;
    RecordingGame{control.path()}.play(0, 12);
    RecordingGame{folder.path()}.play(0, 4);
    const std::string early = contents_of(replay_in(folder));
    RecordingGame{folder.path()}.play(4, 8);
    SECTION("missing, as after version 0.1.0") {
        fs::remove_all(folder.path() / "replays");
    }
    SECTION("cut short") {
        replace_file(replay_in(folder), early.substr(0, 90));
    }
    SECTION("behind the run") {
        replace_file(replay_in(folder), early);
    }
    SECTION("a file in the way of its folder") {
        fs::remove_all(folder.path() / "replays");
        folder.write("replays", "");
    }
    {
        RecordingGame game{folder.path()};
        game.play(8, 12);
        CHECK(game.files.run_is_saved());
        CHECK_FALSE(game.files.take_notice());
    }
    CHECK(contents_of(folder.path() / "run.json") == contents_of(control.path() / "run.json"));
    CHECK_FALSE(fs::exists(replay_in(folder)));
}

TEST_CASE("A replay that could not be written catches up once it can") {
    const ScratchFolder folder;
    folder.write("replays", "");
    RecordingGame game{folder.path()};
    game.play(0, 5);
    CHECK(game.files.run_is_saved());
    fs::remove(folder.path() / "replays");
    game.play(5, 6);
    CHECK(recorded_in(folder) == first_commands(6));
}

TEST_CASE("A run that changes with no command loses its replay") {
    const ScratchFolder folder;
    RecordingGame game{folder.path()};
    game.play(0, 3);
    ++game.runs.current->power;
    game.play(3, 5);
    CHECK(fs::is_empty(folder.path() / "replays"));
}

TEST_CASE("A replay from a newer version is left as it is") {
    const ScratchFolder folder;
    replace_file(replay_in(folder), R"({"version": 99})");
    RecordingGame{folder.path()}.play(0, 5);
    CHECK(contents_of(replay_in(folder)) == R"({"version": 99})");
}

TEST_CASE("A replay goes on with new content, if its commands still lead to the saved run") {
    const ScratchFolder folder;
    RecordingGame{folder.path()}.play(0, 4);
    Replay replay = read_replay(replay_in(folder), frozen_content());
    ++replay.content_version;
    write_replay(replay_in(folder), replay, frozen_content());
    RecordingGame{folder.path()}.play(4, 6);
    CHECK(recorded_in(folder) == first_commands(6));
}

TEST_CASE("A second copy of the game writes no replay") {
    const ScratchFolder folder;
    FolderLock first{folder.path()};
    REQUIRE_FALSE(first.is_lost());
    RecordingGame{folder.path()}.play(0, 5);
    CHECK_FALSE(fs::exists(folder.path() / "replays"));
}

TEST_CASE("The oldest replays give way, but never an unfinished run's or a renamed one") {
    const ScratchFolder folder;
    RecordingGame game{folder.path()};
    game.play(0, 3);
    const auto numbered = [](int serial) { return easy_setup(frozen_content(), 1, serial); };
    game.turn_to(start_run(frozen_content(), numbered(500)));
    game.files.flush();
    const auto long_ago = fs::file_time_type::clock::now() - std::chrono::hours{1'000};
    const fs::path renamed = folder.write("replays/run.best.json", "{}");
    fs::last_write_time(renamed, long_ago);
    fs::last_write_time(replay_in(folder), long_ago);
    for (int serial = 2; serial < 4 + static_cast<int>(max_old_replays); ++serial) {
        replace_file(replay_in(folder, numbered(serial)), "{}");
        fs::last_write_time(replay_in(folder, numbered(serial)), long_ago + std::chrono::hours{serial});
    }
    game.play(0, 1);
    CHECK(recorded_in(folder) == first_commands(3));
    CHECK(fs::exists(renamed));
    CHECK_FALSE(fs::exists(replay_in(folder, numbered(2))));
    CHECK_FALSE(fs::exists(replay_in(folder, numbered(3))));
    CHECK(fs::exists(replay_in(folder, numbered(4))));
}

TEST_CASE("The sample replay of version 1 still loads") {
    Replay replay;
    REQUIRE(load_replay(fixture("replay-version-1.json"), frozen_content(), replay).state == FileState::valid);
    CHECK(to_text(replay.commands) ==
          Json::parse(contents_of(fixture("replay-version-1.json")))["commands"].get<std::string>());
}

TEST_CASE("A replay of other rules is refused for its content, and not for the commands that have gone") {
    try {
        read_replay(fixture("replay-other-rules.json"), frozen_content());
        FAIL("it was read");
    } catch (const InputError& error) {
        const Message cause{
            "error.replay.other_content",
            {{"recorded", std::uint64_t{9'937'479'764'692'552'566U}}, {"current", frozen_content().version}}};
        CHECK_THAT(in_english(error.message()), mentions(in_english(cause)));
    }
}

} // namespace breath
