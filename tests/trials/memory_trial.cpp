#include "data/saves/formats.hpp"
#include "game/bot_driver.hpp"
#include "game/careers.hpp"
#include "journey/feats.hpp"
#include "session/journey_store.hpp"
#include "support/catch.hpp"
#include "support/test_content.hpp"
#include "trials/memory.hpp"

#include <SDL.h>
#include <SDL_image.h>

#include <fmt/format.h>

#include <iostream>

namespace breath {
namespace {

namespace fs = std::filesystem;

constexpr int new_entries = 60;

void paint_strip(const fs::path& file, int frames, int side) {
    SDL_Surface* strip = SDL_CreateRGBSurfaceWithFormat(0, frames * side, side, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int frame = 0; frame < frames; ++frame) {
        const SDL_Rect body{frame * side + 1, 1 + frame, side - 2, side};
        SDL_FillRect(strip, &body, 0xff804020U + frame);
    }
    REQUIRE(IMG_SavePNG(strip, path_to_utf8(file).c_str()) == 0);
    SDL_FreeSurface(strip);
}

/// Items with long rules, and foes. The first two are the last land's bosses, and share the quota of pixels.
void write_mod_content(const ScratchFolder& mod, const Content& content) {
    const std::string rule = "{ on = 'fire', when = ['odd', { from = 11, to = 90 }], do = [{ spark = 1 }] },\n";
    const std::vector<std::string> rules(6, rule);
    const std::string& land = content.lands.back().id;
    std::string items;
    std::string foes;
    std::string names;
    for (std::size_t index = 0; index < new_entries; ++index) {
        const std::string id = fmt::format("extra_{}", index);
        const bool is_boss = index < 2;
        const std::string& home = is_boss ? land : content.lands[index % content.lands.size()].id;
        items +=
            fmt::format("[{}]\nbase = 7\nfamily = 'plain'\nrarity = 'rare'\nrules = [{}]\n", id, fmt::join(rules, ""));
        foes += fmt::format("[{}]\nland = '{}'\nenergy = 100\npower = 50\nitems = ['kite']\n{}\n", id, home,
                            is_boss ? "boss = true" : "looks = 'saci'");
        names += fmt::format("item.{0} = '{0}'\ncast.{0} = {{ name = '{0}', epithet = 'a', lore = 'b', greeting = 'c', "
                             "special = 'd', lair = 'e' }}\n",
                             id);
        fs::create_directories(mod.path() / "sprites" / "item_icons");
        paint_strip(mod.path() / "sprites" / "item_icons" / (id + ".png"), 1, 24);
        if (is_boss) {
            const fs::path clips = mod.write("sprites/" + id + "/clips.toml", "frame = [200, 200]");
            for (const char* clip : {"idle.png", "normal.png", "hurt.png"}) {
                paint_strip(clips.parent_path() / clip, 17, 200);
            }
        }
    }
    mod.write("content/items.toml", items);
    mod.write("content/foes.toml", foes);
    mod.write("content/lands.toml", land + " = { boss = 'extra_0', other_bosses = ['extra_1'] }");
    mod.write("strings/en/names.toml", names);
}

/// As many whole languages as the quota of strings allows.
void write_mod_languages(const ScratchFolder& mod) {
    for (const char* code : {"de", "fr", "it"}) {
        fs::copy(source_folder() / "assets" / "strings" / "en", mod.path() / "strings" / code);
    }
}

/// As many won runs as the history keeps.
Journal full_journal(const Content& content) {
    Journal journal = veteran_journal(content);
    RunRecord won = journal.history.back();
    won.locked = ids_of(locked_items({}, content));
    journal.history.assign(max_run_records, won);
    journal.runs_started = 0;
    for (RunRecord& record : journal.history) {
        record.serial = ++journal.runs_started;
    }
    return journal;
}

fs::path heavy_folder() {
    const char* folder = SDL_getenv("BREATH_HEAVY_FOLDER");
    REQUIRE(folder != nullptr);
    return path_from_utf8(folder);
}

} // namespace

// It runs in a process of its own, so that making the folder does not count as the game's memory.
TEST_CASE("Make a data folder with a full history and a mod near its limits", "[heavy-folder]") {
    const Content& content = built_in_content();
    const ScratchFolder mod;
    write_mod_content(mod, content);
    write_mod_languages(mod);
    fs::create_directories(heavy_folder() / "mods");
    fs::copy(mod.path(), heavy_folder() / "mods" / "heavy", fs::copy_options::recursive);
    JourneyFiles{heavy_folder(), content}.save(full_journal(content));
}

TEST_CASE("Memory at 1920x1080, through a whole Journey in that folder", "[memory]") {
    TestSession session{{"--data-dir", path_to_utf8(heavy_folder()), "--scene", "journey", "--difficulty", "easy"},
                        InputMethod::keyboard,
                        built_in_content()};
    SDL_SetWindowSize(session.game().engine().window.native(), 1920, 1080);
    BotDriver driver{session, BotKind::planner};
    driver.on_decision = [&] { session.game().present(); };
    driver.play_to_end();
    std::cout << "peak memory: " << megabytes_of("VmHWM:") << " MB\n";
    CHECK(session.run().path.guardian->id.starts_with("extra_"));
    CHECK(session.run().phase == Phase::won);
    CHECK(megabytes_of("VmHWM:") < 64);
}

} // namespace breath
