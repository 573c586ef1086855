#include "app/program.hpp"
#include "base/version.hpp"
#include "data/line_reader.hpp"
#include "game/scoped_variable.hpp"
#include "game/test_session.hpp"
#include "game/text_pattern.hpp"
#include "support/messages.hpp"

namespace breath {
namespace {

struct Outcome {
    int status;
    std::string out;
    std::string errors;
};

bool tells(const std::string& errors, const Message& message) {
    return TextPattern{Strings{"en"}, message}.occurs_in(errors);
}

Message about(std::string_view subject, const Message& cause) {
    return {"error.about", {{"subject", subject}, {"cause", cause}}};
}

Message bad_number(const std::string& fault, const std::string& field_key, std::vector<Argument> arguments = {}) {
    arguments.emplace_back("field", Message{field_key});
    return {"error.number." + fault, arguments};
}

/// The script command that waits for that line.
std::string until(std::string_view key) {
    return "until " + Strings{"en"}(key);
}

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
    CHECK(tells(errors.str(), {"cli.output_failed"}));
}

TEST_CASE_METHOD(Launcher, "A bad flag is named, with its cause, before any window opens") {
    const auto [flags, message] = GENERATE(table<Lines, Message>(
        {{{"--scene", "arena"}, about("--scene", {"flags.unknown_scene", {{"value", "arena"}}})},
         {{"--fighter", "Ana 10 5"}, about("--fighter", {"flags.two_fighters", {{"count", 1}}})},
         {{"--fighter", "Ana 0 5", "--fighter", "Bia 1 5"},
          about("--fighter", bad_number("out_of_range", "error.field.energy", {{"min", 1}}))},
         {{"--fighter", "Ana 5 1", "--fighter", "Bia 5 0"}, Message{"error.fighter.harmless", {{"min", 2}}}},
         {{"--rolls", "44,101"},
          about("--rolls", bad_number("out_of_range", "error.field.roll", {{"min", 0}, {"max", 100}, {"value", 101}}))},
         {{"--level", "-1"}, about("--level", bad_number("out_of_range", "error.field.level"))},
         {{"--items", "3,x"}, about("--items", bad_number("malformed", "error.field.base"))},
         {{"--roster", "no-such-file"}, about("--roster", about("no-such-file", {"error.file.missing"}))},
         {{"--roster", ""}, about("--roster", {"flags.empty_path"})},
         {{"--seed", "1.5"}, about("--seed", bad_number("malformed", "error.field.seed"))},
         {{"--lang", "fr"}, about("--lang", {"error.language", {{"value", "fr"}}})},
         {{"--windowed", "--fullscreen"}, Message{"flags.window_conflict"}},
         {{"--colour"}, Message{"error.usage.unknown_option", {{"value", "--colour"}}}}}));
    const ScopedVariable driver{"SDL_VIDEODRIVER", "none"};
    const Outcome outcome = run(flags);
    CHECK(outcome.status == 2);
    CAPTURE(outcome.errors);
    CHECK(tells(outcome.errors, message));
    CHECK(outcome.out.empty());
}

TEST_CASE_METHOD(Launcher, "With no display the game says so and points to breath-cli") {
    const ScopedVariable driver{"SDL_VIDEODRIVER", "none"};
    const Outcome outcome = run({});
    CHECK(outcome.status == 1);
    CHECK(tells(outcome.errors, {"failure.no_display"}));
    CHECK_THAT(outcome.errors, mentions("breath-cli"));
}

TEST_CASE_METHOD(Launcher, "With no sound device the game plays to its end") {
    const ScopedVariable driver{"SDL_AUDIODRIVER", "none"};
    const Outcome outcome = run({"--level", "20", "--items", "3,5", "--verbose"}, until("energy.another"));
    CHECK(outcome.status == 0);
    CHECK(outcome.errors == "scene: energy\nenergy: 78\n");
    CHECK(run({"--level", "20"}, until("energy.another")).errors.empty());
}

TEST_CASE_METHOD(Launcher, "A script drives every device, and its screenshots repeat exactly") {
    const auto picture = [this](const char* name) {
        const std::string file = path_to_utf8(folder.path() / name);
        const Outcome outcome =
            run({"--seed", "3", "--verbose"}, "\xEF\xBB\xBF# From the title to a duel.\r\n\r\n"
                                              "click 320 206\r\n" +
                                                  until("duel.start") +
                                                  "\r\nclick 100 128\r\ntype Zé Rui\r\nkey Return\r\n"
                                                  "plug 1\r\nclick 320 326\r\nwait 600\r\nbutton-down 1 a\r\n" +
                                                  until("duel.rematch") +
                                                  "\r\n"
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
    const auto [line, cause] = GENERATE(table<std::string, Message>(
        {{"jump", Message{"script.unknown_command", {{"value", "jump"}}}},
         {"key-twice A", Message{"script.unknown_command", {{"value", "key-twice"}}}},
         {"key Enterr", Message{"script.unknown_key", {{"value", "Enterr"}}}},
         {"button 1 z", Message{"script.unknown_button", {{"value", "z"}}}},
         {"button 9 a", bad_number("out_of_range", "script.field.pad", {{"min", 1}, {"max", 4}, {"value", 9}})},
         {"wait 0.5", bad_number("malformed", "script.field.wait")},
         {"wait 1 2", Message{"script.extra", {{"value", "2"}}}},
         {"type \xE9", Message{"script.encoding"}},
         {"click 5", Message{"script.incomplete"}}}));
    const Outcome outcome = run({"--verbose"}, "wait 1\n" + line);
    CHECK(outcome.status == 2);
    CAPTURE(outcome.errors);
    CHECK(tells(outcome.errors, about_line(2, cause)));
    CHECK_THAT(outcome.errors, !mentions("scene:"));
}

TEST_CASE_METHOD(Launcher, "A script fails when what it waits for never comes, or a screenshot cannot be saved") {
    const Outcome unseen = run({}, "key Escape\nkey Return\nuntil Dragons");
    CHECK(unseen.status == 1);
    CHECK(tells(unseen.errors, about_line(3, {"script.never_seen", {{"value", "Dragons"}}})));
    const Outcome unsaved = run({}, "screenshot " + path_to_utf8(folder.path() / "missing" / "a.png"));
    CHECK(unsaved.status == 1);
    CHECK(tells(unsaved.errors, {"failure.screenshot", {{"path", std::string{any_text} + "a.png"}}}));
}

} // namespace breath
