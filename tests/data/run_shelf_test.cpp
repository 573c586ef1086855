#include "data/saves.hpp"
#include "support/disk_faults.hpp"

using namespace breath;

namespace {

using Serials = std::vector<int>;

Serials serials_of(const SavedRuns& runs) {
    Serials serials;
    for (const Run* run : runs.unfinished()) {
        serials.push_back(run->setup.serial);
    }
    return serials;
}

struct Shelf : Saves {
    void play(Run run) {
        runs.play(std::move(run));
        files.save(runs);
        files.flush();
    }

    SavedRuns after_restart() const { return JourneyFiles{folder.path(), frozen_content()}.load_runs(); }

    SavedRuns runs;
};

} // namespace

TEST_CASE_METHOD(Shelf, "Each run with progress is kept when the next starts, up to the limit") {
    Serials expected;
    for (int serial = 1; runs.has_room(); ++serial) {
        play(numbered_run(serial));
        expected.insert(expected.begin(), serial);
    }
    CHECK(expected.size() == max_unfinished_runs);
    CHECK(serials_of(after_restart()) == expected);

    play(*runs.shelved.back());
    std::rotate(expected.begin(), expected.end() - 1, expected.end());
    CHECK(serials_of(after_restart()) == expected);
    CHECK(notices().empty());
}

TEST_CASE_METHOD(Shelf, "A run that was never played, or is over, is replaced by the next") {
    Run unplayed = numbered_run(2);
    unplayed.stats = {};
    play(numbered_run(1));
    play(unplayed);
    CHECK(serials_of(runs) == Serials{1, 2});
    play(numbered_run(3));
    CHECK(serials_of(after_restart()) == Serials{3, 1});
    runs.current.value().phase = Phase::won;
    play(numbered_run(4));
    CHECK(serials_of(after_restart()) == Serials{4, 1});
}

TEST_CASE_METHOD(Shelf, "A run that is given up does not come back") {
    const int serial = GENERATE(1, 2);
    play(numbered_run(1));
    play(numbered_run(2));
    runs.remove(numbered_run(serial).setup);
    files.save(runs);
    files.flush();
    CHECK(serials_of(after_restart()) == Serials{3 - serial});
}

TEST_CASE_METHOD(Shelf, "A run that a crash left in two files is offered once") {
    play(numbered_run(1));
    folder.write("run.shelved.json", stored("run.json"));
    folder.write("run.shelved-7.json", stored("run.json"));
    CHECK(serials_of(files.load_runs()) == Serials{1});
}

TEST_CASE_METHOD(Shelf, "A shelved file that is broken or newer does not affect the other runs") {
    const std::string newer = R"({"version": 99})";
    folder.write("run.shelved.json", newer);
    for (const int serial : {1, 2, 3}) {
        play(numbered_run(serial));
    }
    check_one_notice("newer version");
    CHECK(stored("run.shelved.json") == newer);
    CHECK(serials_of(after_restart()) == Serials{3, 2, 1});

    folder.write("run.shelved-2.json", "garbage");
    CHECK(serials_of(files.load_runs()) == Serials{3, 2});
    check_one_notice("kept as run.shelved-2.broken-1.json");
}

TEST_CASE_METHOD(Shelf, "A new run is not saved over the old one until that is shelved") {
    play(numbered_run(1));
#ifndef _WIN32
    {
        const FullDisk full;
        play(numbered_run(2));
    }
    check_one_notice("not being saved");
    CHECK(serials_of(after_restart()) == Serials{1});
#endif
    play(numbered_run(2));
    CHECK(serials_of(after_restart()) == Serials{2, 1});
}
