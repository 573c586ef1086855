#include "engine/platform.hpp"

#include "game/scoped_variable.hpp"
#include "game/test_session.hpp"
#include "support/catch.hpp"

#include <SDL.h>

namespace breath {

TEST_CASE("The system's languages come in gettext's order", "[platform]") {
    const ScopedVariable all{"LC_ALL", ""};
    const ScopedVariable messages{"LC_MESSAGES", ""};
    const ScopedVariable lang{"LANG", "en_US.UTF-8"};
    const ScopedVariable language{"LANGUAGE", "fr:pt_BR:es"};
    CHECK(resolve_language("", system_languages()) == "pt");
    messages.set("es_AR.UTF-8");
    CHECK(system_languages() == Lines{"fr", "pt", "es", "es"});
    language.set("");
    CHECK(system_languages() == Lines{"es"});
    all.set("pt_BR@euro");
    CHECK(system_languages() == Lines{"pt"});
    language.set("es");
    all.set("C");
    CHECK(system_languages().empty());
}

TEST_CASE("A portable.txt beside the program, or beside its bundle, keeps the saves there", "[platform]") {
    const ScratchFolder stick;
    // SDL ends the program's folder with a separator.
    const auto program = stick.path() / GENERATE("", "Breath of Fantasy.app/Contents/Resources/");
    CHECK(portable_folder(program) == std::nullopt);
    stick.write("portable.txt", "");
    CHECK(portable_folder(program) == stick.path());
    CHECK(portable_folder(stick.path() / "other" / "") == std::nullopt);
}

TEST_CASE("The assets' path begins with the program's, unchanged", "[platform]") {
    const ScratchFolder folder;
    folder.write("assets/sprites/icon.png", "");
    const auto program = folder.path() / "assets" / "..";
    CHECK(find_assets(program).native() == (program / "assets").native());
}

TEST_CASE("An input method shows its candidates at the text field, and Steam's keyboard stays shut", "[platform]") {
    const ScopedVariable deck{"SteamDeck", "1"};
    TestSession session{{"--scene", "duel"}};
    CHECK(SDL_GetHintBoolean(SDL_HINT_IME_SHOW_UI, SDL_FALSE) == SDL_TRUE);
    CHECK(SDL_GetHintBoolean("SDL_ENABLE_SCREEN_KEYBOARD", SDL_TRUE) == SDL_FALSE);
    CHECK(SDL_GetHintBoolean("SteamDeck", SDL_TRUE) == SDL_FALSE);
    session.click("duel.name_field");
    Engine& engine = session.game().engine();
    SDL_SetWindowSize(engine.window.native(), 1280, 800);
    session.driver().wait(0.1);
    CHECK(engine.input.text_area_in_window() == Rect{293, 217, 696, 44});
}

} // namespace breath
