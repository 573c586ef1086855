#include "app/program.hpp"
#include "base/version.hpp"
#include "game/scoped_variable.hpp"
#include "game/test_session.hpp"
#include "support/messages.hpp"

namespace breath {
namespace {

struct Outcome {
    int status;
    std::string out;
    std::string errors;
};

class Launcher {
public:
    Launcher() { use_dummy_devices(); }

    Outcome run(Lines flags, std::string_view script = "") const {
        flags.insert(flags.end(), {"--data-dir", path_to_utf8(folder.path()), "--script",
                                   path_to_utf8(folder.write("script.txt", script))});
        std::ostringstream out;
        std::ostringstream errors;
        const int status = run_game(flags, out, errors);
        return {status, out.str(), errors.str()};
    }

    ScratchFolder folder;
};

} // namespace

TEST_CASE_METHOD(Launcher, "--help lists every flag, and --version the version") {
    const Outcome help = run({"--help", "--lang", GENERATE("pt", "en", "es")});
    CHECK(help.status == 0);
    for (const char* flag : {"--scene", "--fighter", "--rolls", "--level", "--items", "--roster", "--seed", "--lang",
                             "--data-dir", "--script", "--windowed", "--fullscreen", "--verbose", "--version",
                             "--rules", "--hero", "--difficulty", "--kiosk", "--idle-seconds"}) {
        CHECK_THAT(help.out, mentions(flag));
    }
    CHECK(run({"--version"}).out == std::string{"breath-of-fantasy "}.append(version()).append("\n"));
}

TEST_CASE("Help that cannot be written is a failure") {
    std::ostream full{nullptr};
    std::ostringstream errors;
    CHECK(run_game({"--help", "--lang", "en"}, full, errors) == 1);
    CHECK_THAT(errors.str(), mentions("output"));
}

TEST_CASE_METHOD(Launcher, "A bad flag is named, with its cause, before any window opens") {
    const auto [flags, words] = GENERATE(table<Lines, std::string>(
        {{{"--scene", "arena"}, "--scene: There is no scene \"arena\""},
         {{"--fighter", "Ana 10 5"}, "--fighter: A duel needs two fighters, not 1"},
         {{"--fighter", "Ana 0 5", "--fighter", "Bia 1 5"}, "--fighter: Energy must be from 1"},
         {{"--fighter", "Ana 5 1", "--fighter", "Bia 5 0"}, "both have power below 2"},
         {{"--rolls", "44,101"}, "--rolls: A roll must be from 0 to 100, not 101"},
         {{"--level", "-1"}, "--level: The level must be"},
         {{"--items", "3,x"}, "--items: An item's base must be"},
         {{"--roster", "no-such-file"}, "--roster: no-such-file: There is no such file"},
         {{"--roster", ""}, "--roster"},
         {{"--seed", "1.5"}, "--seed: The seed must be"},
         {{"--lang", "fr"}, "--lang: There is no language \"fr\""},
         {{"--windowed", "--fullscreen"}, "contradict each other"},
         {{"--colour"}, "There is no option \"--colour\""}}));
    const ScopedVariable driver{"SDL_VIDEODRIVER", "none"};
    const Outcome outcome = run(flags);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.errors, mentions(words));
    CHECK(outcome.out.empty());
}

TEST_CASE_METHOD(Launcher, "With no display the game says so and points to breath-cli") {
    const ScopedVariable driver{"SDL_VIDEODRIVER", "none"};
    const Outcome outcome = run({});
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.errors, mentions("no display") && mentions("breath-cli"));
}

TEST_CASE_METHOD(Launcher, "With no sound device the game plays to its end") {
    const ScopedVariable driver{"SDL_AUDIODRIVER", "none"};
    const Outcome outcome = run({"--level", "20", "--items", "3,5", "--verbose"}, "until Another level\n");
    CHECK(outcome.status == 0);
    CHECK(outcome.errors == "scene: energy\nenergy: 78\n");
    CHECK(run({"--level", "20"}, "until Another level\n").errors.empty());
}

TEST_CASE_METHOD(Launcher, "A script drives every device, and its screenshots repeat exactly") {
    const auto picture = [this](const char* name) {
        const std::string file = path_to_utf8(folder.path() / name);
        const Outcome outcome = run({"--seed", "3", "--verbose"},
                                    "\xEF\xBB\xBF# From the title to a duel.\r\n\r\n"
                                    "click 320 206\r\nuntil Fight!\r\nclick 100 128\r\ntype Zé Rui\r\nkey Return\r\n"
                                    "plug 1\r\nclick 320 326\r\nwait 600\r\nbutton-down 1 a\r\nuntil wins!\r\n"
                                    "button-up 1 a\r\nunplug 1\r\nuntil ZÉ RUI\r\nscreenshot " +
                                        file);
        CHECK(outcome.status == 0);
        CHECK_THAT(outcome.errors, mentions("winner: "));
        return contents_of(folder.path() / name);
    };
    const std::string first = picture("first.png");
    CHECK(first.starts_with("\x89PNG"));
    CHECK((first == picture("second one.png")));
}

TEST_CASE_METHOD(Launcher, "A bad script line is named before anything is played") {
    const auto [line, words] = GENERATE(table<std::string, std::string>({{"jump", "There is no command \"jump\""},
                                                                         {"key-twice A", "no command \"key-twice\""},
                                                                         {"key Enterr", "no key \"Enterr\""},
                                                                         {"button 1 z", "no button \"z\""},
                                                                         {"button 9 a", "from 1 to 4, not 9"},
                                                                         {"wait 0.5", "must be a whole number"},
                                                                         {"wait 1 2", "\"2\" is more than"},
                                                                         {"type \xE9", "not UTF-8"},
                                                                         {"click 5", "lacks a value"}}));
    const Outcome outcome = run({"--verbose"}, "wait 1\n" + line);
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.errors, mentions("line 2: ") && mentions(words) && !mentions("scene:"));
}

TEST_CASE_METHOD(Launcher, "A script fails when what it waits for never comes, or a screenshot cannot be saved") {
    const Outcome unseen = run({}, "key Escape\nkey Return\nuntil Dragons");
    CHECK(unseen.status == 1);
    CHECK_THAT(unseen.errors, mentions("line 3: \"Dragons\" never came"));
    const Outcome unsaved = run({}, "screenshot " + path_to_utf8(folder.path() / "missing" / "a.png"));
    CHECK(unsaved.status == 1);
    CHECK_THAT(unsaved.errors, mentions("a.png could not be saved"));
}

} // namespace breath
