#include "data/settings.hpp"

#include "base/control_names.hpp"
#include "data/saves/persistent.hpp"
#include "support/messages.hpp"
#include "support/scratch_folder.hpp"

using namespace breath;

namespace {

Settings changed_settings() {
    return {.music_volume = 3, .effects_volume = 10, .fullscreen = true, .language = "en"};
}

Settings comfortable_settings() {
    Settings settings{.game_speed = 75,
                      .reduced_motion = true,
                      .shake = false,
                      .flashes = false,
                      .rumble = false,
                      .pad_glyphs = PadStyle::playstation,
                      .swap_confirm_and_back = true};
    constexpr int left_ctrl = 224;
    constexpr int w = 26;
    settings.bindings.bind({Scheme::left_keys, Action::confirm}, left_ctrl);
    settings.bindings.bind({Scheme::right_keys, Action::up}, w);
    settings.bindings.bind({Scheme::pad, Action::confirm}, right_trigger);
    settings.bindings.bind({Scheme::joystick, Action::pause}, first_joystick_button + 7);
    return settings;
}

struct Loaded {
    Settings settings;
    std::optional<Message> notice;
};

Loaded load(const ScratchFolder& folder) {
    Notices notices;
    return {Persistent<Settings>{folder.path(), "settings", notices}.get(), notices.take()};
}

/// Returns the notice that it gave.
std::optional<Message> save(const std::filesystem::path& folder, const Settings& settings) {
    Notices notices;
    Persistent<Settings>{folder, "settings", notices}.set(settings);
    return notices.take();
}

} // namespace

TEST_CASE("Settings start as the defaults and come back as saved") {
    const ScratchFolder folder;
    CHECK(load(folder).settings == Settings{});
    CHECK_FALSE(load(folder).notice);

    const Settings settings = GENERATE(changed_settings(), comfortable_settings(), Settings{.music_volume = 0},
                                       Settings{.kiosk_modes_off = {"duel", "energy"}, .kiosk_turn_minutes = 7},
                                       Settings{.background_sound = true,
                                                .whole_multiples = true,
                                                .display = "Dell",
                                                .display_index = 2,
                                                .window = WindowBounds{-4, 30, 800, 450},
                                                .maximised = true});
    save(folder.path(), settings);
    CHECK(load(folder).settings == settings);
    CHECK_FALSE(load(folder).notice);
}

TEST_CASE("A settings file of version 1 stays readable") {
    const ScratchFolder folder;
    folder.write("settings.json", contents_of(fixture("settings-version-1.json")));
    CHECK(load(folder).settings == changed_settings());

    folder.write("settings.json", contents_of(fixture("settings-version-1-controls.json")));
    CHECK(load(folder).settings == comfortable_settings());

    folder.write("settings.json", "\uFEFF{\"version\": 1, \"music_volume\": 2, \"unknown\": []}\r\n");
    CHECK(load(folder).settings == Settings{.music_volume = 2});
}

TEST_CASE("A broken settings file is set aside with a notice") {
    const std::string broken =
        GENERATE(as<std::string>(), "", "{\"version\": 1, \"music", std::string(64, '\0'), "[1]", "{}",
                 R"({"version": 0})", R"({"version": "1"})", std::string(60'000, '['),
                 R"({"version": 1, "deep": )" + std::string(99, '[') + std::string(99, ']') + "}",
                 R"({"version": 1})" + std::string(1'100'000, ' '));
    CAPTURE(broken.substr(0, 40));
    const ScratchFolder folder;
    folder.write("settings.json", broken);
    const auto earlier = folder.write("settings.broken-1.json", "earlier");

    const Loaded loaded = load(folder);
    CHECK(loaded.settings == Settings{});
    REQUIRE(loaded.notice);
    CHECK_THAT(in_english(*loaded.notice), mentions("kept as settings.broken-2.json"));
    CHECK(contents_of(folder.path() / "settings.broken-2.json") == broken);
    CHECK(contents_of(earlier) == "earlier");
    CHECK_FALSE(load(folder).notice);
}

TEST_CASE("Only an invalid value falls back to its default, and its key is listed") {
    const auto [member, place] = GENERATE(table<std::string, std::string>(
        {{R"("game_speed": 80)", "game_speed"},
         {R"("game_speed": 100.5)", "game_speed"},
         {R"("effects_volume": -1)", "effects_volume"},
         {R"("effects_volume": 11)", "effects_volume"},
         {R"("fullscreen": "yes")", "fullscreen"},
         {R"("language": "tlh")", "language"},
         {R"("shake": 1)", "shake"},
         {R"("rumble": null)", "rumble"},
         {R"("pad_glyphs": "sega")", "pad_glyphs"},
         {R"("display_index": -1)", "display_index"},
         {R"("window": {"x": 1, "y": 2, "width": 0, "height": 4})", "window.width"},
         {R"("kiosk_turn_minutes": 61)", "kiosk_turn_minutes"},
         {R"("kiosk_modes_off": "duel")", "kiosk_modes_off"},
         {R"("window": 7)", "window.x"},
         {R"("controls": [])", "controls"},
         {R"("controls": {"pad": "a"})", "controls.pad"},
         {R"("controls": {"pad": {"up": 3}})", "controls.pad.up"},
         {R"("controls": {"keyboard_left": {"up": "F11"}})", "controls.keyboard_left.up"}}));
    const ScratchFolder folder;
    folder.write("settings.json", R"({"version": 1, "music_volume": 2, )" + member + R"(, "flashes": false})");
    const Loaded loaded = load(folder);
    CHECK(loaded.settings == Settings{.music_volume = 2, .flashes = false, .rejected = {place}});
    CHECK_FALSE(loaded.notice);
    CHECK(folder.entry_count() == 1);
}

TEST_CASE("A bad or repeated binding falls back alone") {
    const ScratchFolder folder;
    folder.write("settings.json", R"({"version": 1, "controls": {"keyboard_left": {"up": "K", "down": "?", "left": "J"},
                                      "keyboard_right": {"back": "K"}, "pad": 5, "joystick": {"pause": "button 8"}}})");
    Settings expected{.rejected = {"controls.keyboard_left.down", "controls.keyboard_right.back", "controls.pad"}};
    expected.bindings.bind({Scheme::left_keys, Action::up}, control_named(Scheme::left_keys, "K").value());
    expected.bindings.bind({Scheme::left_keys, Action::left}, control_named(Scheme::left_keys, "J").value());
    expected.bindings.bind({Scheme::joystick, Action::pause}, first_joystick_button + 7);
    CHECK(load(folder).settings == expected);
}

TEST_CASE("A broken settings file falls back to the previous one") {
    const ScratchFolder folder;
    save(folder.path(), comfortable_settings());
    CHECK_THAT(contents_of(folder.path() / "settings.json"), mentions(R"("confirm": "right trigger")"));
    save(folder.path(), changed_settings());
    folder.write("settings.json", "garbage");

    SECTION("which is valid") {
        const Loaded loaded = load(folder);
        CHECK(loaded.settings == comfortable_settings());
        CHECK_THAT(in_english(loaded.notice.value()), mentions("the one before it"));
        CHECK(load(folder).settings == comfortable_settings());
    }
    SECTION("or to the defaults, if that is broken too") {
        folder.write("settings.previous.json", "rubbish");
        const Loaded loaded = load(folder);
        CHECK(loaded.settings == Settings{});
        CHECK_THAT(in_english(loaded.notice.value()), mentions("the defaults"));
        CHECK(contents_of(folder.path() / "settings.previous.broken-1.json") == "rubbish");
    }
    CHECK(contents_of(folder.path() / "settings.broken-1.json") == "garbage");
    CHECK_FALSE(load(folder).notice);
}

TEST_CASE("Previous settings from a newer version are not written over") {
    const ScratchFolder folder;
    const auto previous = folder.write("settings.previous.json", R"({"version": 2})");
    CHECK_THAT(in_english(save(folder.path(), changed_settings()).value()), mentions("newer version"));
    CHECK(contents_of(previous) == R"({"version": 2})");
}

TEST_CASE("A display whose name is not UTF-8 does not keep the settings from being saved") {
    const ScratchFolder folder;
    CHECK_FALSE(save(folder.path(), {.music_volume = 1, .display = "\xff"}));
    CHECK(load(folder).settings.music_volume == 1);
}

TEST_CASE("Saving sets aside a file that broke after loading") {
    const ScratchFolder folder;
    folder.write("settings.json", "garbage");
    save(folder.path(), {});
    CHECK(contents_of(folder.path() / "settings.broken-1.json") == "garbage");
}

TEST_CASE("Settings from a newer version are left untouched") {
    const std::string newer = R"({"version": 2, "music_volume": "loud"})";
    const ScratchFolder folder;
    const auto path = folder.write("settings.json", newer);
    CHECK_THAT(in_english(load(folder).notice.value()), mentions("newer version"));
    CHECK_THAT(in_english(save(folder.path(), {}).value()), mentions("newer version"));
    CHECK(contents_of(path) == newer);
    CHECK(folder.entry_count() == 1);
}

TEST_CASE("Settings that cannot be written say so") {
    const ScratchFolder folder;
    CHECK_THAT(in_english(save(folder.write("a file, not a folder", ""), {}).value()), mentions("not being saved"));
}
