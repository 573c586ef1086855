#include "data/mods/character_atlases.hpp"
#include "engine/graphics/quantiser.hpp"
#include "game/bot_driver.hpp"
#include "game/data_folder.hpp"
#include "session/settings_store.hpp"
#include "support/messages.hpp"
#include "support/mods.hpp"

#include <SDL.h>
#include <SDL_image.h>

namespace breath {
namespace {

Lines with_mod(const std::filesystem::path& mod, Lines flags = {}) {
    flags.insert(flags.end(), {"--mod", path_to_utf8(mod)});
    return flags;
}

bool has_the_example(TestSession& session) {
    return find_id(session.game().context().content.foes, "cururu") != nullptr;
}

void open_mods_list(TestSession& session) {
    if (session.scene() == "title") {
        session.choose("options.name");
    }
    session.choose("mods.name");
    REQUIRE(session.scene() == "mods");
}

/// A ball of many colours on opaque white, as a simple paint program saves it.
void paint_ball(const std::filesystem::path& file, int side) {
    SDL_Surface* picture = SDL_CreateRGBSurfaceWithFormat(0, side, side, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const bool inside = Vector{x - side / 2.0, y - side / 2.0}.length() < side * 0.45;
            static_cast<Uint32*>(picture->pixels)[y * side + x] =
                inside ? 0xff000028U | static_cast<Uint32>(x * 255 / side << 16 | y * 255 / side << 8) : ~0U;
        }
    }
    REQUIRE(IMG_SavePNG(picture, path_to_utf8(file).c_str()) == 0);
    SDL_FreeSurface(picture);
}

/// The example's foe as a boss, which needs every atlas that a character can have.
void promote_to_boss(const ExampleCopy& mod) {
    mod.edit("content/foes.toml", "power", "boss = true\npower");
    mod.write("strings/en/lair.toml", "cast.cururu.lair = 'The Pond'");
}

void check_has_the_clips_of(const Atlas& made, const Atlas& model) {
    for (const auto& [name, wanted] : model.clips()) {
        CAPTURE(name);
        REQUIRE(made.has_clip(name));
        const Clip& clip = made.clip(name);
        CHECK((wanted.loops || !clip.loops));
        CHECK((wanted.impact == 0 || clip.seconds_to_impact() >= 0.1));
        for (const auto& point : wanted.points) {
            CHECK(clip.points.contains(point.first));
        }
        for (const Frame& frame : clip.frames) {
            CHECK(frame.source.overlap(clip.sheet().area()) == frame.source);
        }
    }
    CHECK(made.props().size() == model.props().size());
}

} // namespace

TEST_CASE("A mod is added, turned off and turned on in Options, with no restart, and its tick is kept") {
    const InputMethod method = GENERATE(InputMethod::keyboard, InputMethod::pad);
    const ScratchFolder folder;
    {
        TestSession session{in_folder(folder), method};
        open_mods_list(session);
        CHECK(session.says("mods.none"));
        session.choose("mods.add_example");
        CHECK(session.says("mods.state.on"));
        session.tap(Action::back);
        session.driver().wait(0.1);
        CHECK(session.scene() == "options");
        CHECK(has_the_example(session));

        session.game().context().change_settings([](Settings& settings) { settings.language = "it"; });
        open_mods_list(session);
        CHECK(session.sees("Indietro"));
        session.click("mods.tick");
        CHECK(session.says("mods.state.off"));
        session.choose("menu.back");
        CHECK_FALSE(has_the_example(session));
        CHECK(session.game().engine().strings.language() == "en");
    }
    TestSession session{in_folder(folder), method};
    CHECK_FALSE(has_the_example(session));
    open_mods_list(session);
    session.choose("mods.tick");
    session.choose("menu.back");
    CHECK(has_the_example(session));
}

TEST_CASE("A mod with a fault is left out and explained, and is taken once it has been mended") {
    const ExampleCopy mod;
    mod.edit("content/items.toml", "base = 6", "base = 60");
    TestSession session{with_mod(mod.path())};
    CHECK_FALSE(has_the_example(session));
    CHECK(session.log_lines({"mods.left_out"}).size() == 1);
    session.driver().wait(11);
    open_mods_list(session);
    CHECK(session.sees("content/items.toml, line 5"));

    session.driver().set_focus(false);
    mod.edit("content/items.toml", "base = 60", "base = 6");
    session.driver().set_focus(true);
    CHECK(session.says("mods.state.on"));
    session.choose("menu.back");
    CHECK(has_the_example(session));
}

TEST_CASE("The mods cannot be changed by a visitor, or in the middle of a game") {
    {
        TestSession visitor{{"--kiosk", "--scene", "title"}};
        visitor.choose("options.name");
        CHECK_FALSE(visitor.has_control("mods.name"));
    }
    TestSession session{{"--scene", "journey"}};
    session.tap(Action::pause);
    session.choose("options.name");
    session.choose("mods.name");
    CHECK(session.says("mods.only_from_title"));
}

TEST_CASE("A kiosk's visitor can reach a mod's language, though only three are shown at once") {
    TestSession session{with_mod(example_mod(), {"--kiosk", "--lang", "en"})};
    Lines reached;
    for (int press = 0; press < 4; ++press) {
        session.tap(Action::right);
        reached.push_back(session.game().engine().strings.language());
    }
    CHECK(reached == Lines{"es", "it", "pt", "en"});
}

TEST_CASE("A mod's boss has every clip of the game's own, from whatever little it was given") {
    const ExampleCopy mod;
    promote_to_boss(mod);
    SECTION("one still") {}
    SECTION("large stills with no transparency") {
        paint_ball(mod.path() / "sprites/cururu/idle.png", 400);
        paint_ball(mod.path() / "sprites/cururu/normal.png", 500);
    }
    SECTION("strips") {
        mod.write("sprites/cururu/normal.png", mod.read("sprites/cururu/idle.png"));
        mod.write("sprites/cururu/clips.toml", "frame = [26, 96]\nnormal.impact = 3");
    }
    SECTION("another's looks") {
        mod.remove("sprites/cururu");
        mod.edit("content/foes.toml", "power", GENERATE("looks = 'saci'\npower", "looks = 'jaci'\npower"));
    }
    SECTION("a baked sheet") {
        mod.remove("sprites/cururu");
        for (const std::string ending : {".png", ".json"}) {
            mod.write("sprites/cururu" + ending, contents_of(source_folder() / "assets/sprites" / ("boto" + ending)));
        }
    }
    TestSession session{with_mod(mod.path())};
    REQUIRE(has_the_example(session));
    Engine& engine = session.game().engine();
    for (const CharacterPart part : all_character_parts) {
        check_has_the_clips_of(*engine.atlases.load(atlas_name("cururu", part)),
                               *engine.atlases.load(atlas_name("cuca", part)));
    }
    CHECK(engine.atlases.load("cururu")->clip("idle").frames.front().source.height <= 166);
    engine.audio.play("cry_cururu");
    CHECK(engine.audio.take_faults().empty());
}

TEST_CASE("An icon in any size and colours joins the game's own") {
    const ExampleCopy mod;
    paint_ball(mod.path() / "sprites/item_icons/buriti.png", 96);
    TestSession session{with_mod(mod.path())};
    const SharedAtlas icons = session.game().engine().atlases.load("item_icons");
    CHECK(icons->has_clip("sun_feather"));
    const Clip& icon = icons->clip("buriti");
    CHECK((icon.width() >= 20 && icon.width() <= 24));
    CHECK(icon.sheet().colour_at({0, 0}) == colours::none);
    CHECK(icon.sheet().colour_at({11, 11}).alpha() == 0xff);
}

TEST_CASE("A mod's sounds are played in place of the game's, and one that has since gone is only silent") {
    const ExampleCopy mod;
    mod.write("audio/effects/blow.ogg", contents_of(source_folder() / "assets/audio/effects/move.ogg"));
    mod.write("audio/music/duel.ogg", contents_of(source_folder() / "assets/audio/music/lost.ogg"));
    TestSession session{with_mod(mod.path())};
    Audio& audio = session.game().engine().audio;
    audio.play("blow");
    CHECK(audio.take_faults().empty());
    mod.remove("audio");
    audio.set_music("duel");
    const std::vector<SoundFault> faults = audio.take_faults();
    REQUIRE(faults.size() == 1);
    CHECK_THAT(in_english(faults.front().cause), mentions("buriti"));
}

TEST_CASE("Too many colours are reduced to near ones") {
    const auto wanted = [](int x, int y) { return Colour{0xff000000U | static_cast<std::uint32_t>(x << 16 | y << 8)}; };
    const Bitmap bitmap = quantised(256, 256, [&](int y, std::span<Colour> row) {
        for (int x = 0; x < 256; ++x) {
            row[x] = wanted(x, y);
        }
    });
    int worst = 0;
    for (int place = 0; place < 256 * 256; ++place) {
        const std::uint32_t got = bitmap.colour_at({place % 256, place / 256}).argb;
        worst = std::max({worst, std::abs(static_cast<int>(got >> 16U & 0xffU) - place % 256),
                          std::abs(static_cast<int>(got >> 8U & 0xffU) - place / 256)});
    }
    CHECK(worst <= 16);
}

TEST_CASE("A mod's boss is fought on screen through both of its phases, even if its folder goes meanwhile") {
    const ExampleCopy mod;
    promote_to_boss(mod);
    mod.edit("content/foes.toml", "energy = 115", "energy = 500");
    mod.write("content/lands.toml", "mata.boss = 'cururu'");
    mod.write("content/heroes.toml", "jaci.energy = 9000\njaci.item = 'buriti'");
    TestSession session{with_mod(mod.path(), {"--difficulty", "easy", "--lang", "it"})};
    mod.remove("");
    bool was_roused = false;
    BotDriver{session, BotKind::planner}.play_until([&](const Run& run) {
        was_roused = was_roused || (run.duel && run.duel->phase == 2);
        return run.over() || run.level_index == 3;
    });
    CHECK(was_roused);
    CHECK(session.run().level_index == 3);
    CHECK(session.game().session().journey.journal().met.contains("cururu"));
}

TEST_CASE("A tournament goes on without a mod's character, who is back with the mod") {
    const ScratchFolder folder;
    const Lines flags = in_folder(folder, {"--scene", "tournament"});
    const std::vector<TournamentPlayer> entrants{{"", "cururu"}, {"Ana", "cururu"}, {"Bia", "cururu"}};
    {
        TestSession session{with_mod(example_mod(), flags)};
        session.game().session().tournament.set({.entrants = entrants, .seed = 1});
    }
    {
        TestSession session{flags};
        CHECK(session.sees("cururu"));
        REQUIRE(session.confirm_until({"result.winner"}));
    }
    TestSession session{with_mod(example_mod(), flags)};
    const Tournament& tournament = session.game().session().tournament.get();
    CHECK(tournament.entrants == entrants);
    CHECK(tournament.steps.size() == 1);
    CHECK(session.sees("Cururu"));
}

} // namespace breath
