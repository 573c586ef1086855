#include "engine/platform.hpp"

#include "base/files.hpp"
#include "base/message.hpp"
#include "engine/sdl_handle.hpp"

#include <SDL.h>
#include <SDL_image.h>
#include <SDL_ttf.h>

#include <initializer_list>
#include <sstream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace breath {
namespace {

/// After a sheet is freed, glibc would put the next ones in its heap, where fragmentation wastes tens of megabytes.
/// Setting the default threshold explicitly stops glibc from raising it. With one arena, the threads that save and
/// decode reuse the main thread's free memory rather than keep their own.
void keep_the_heap_small() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 128 * 1024);
    mallopt(M_ARENA_MAX, 1);
#endif
}

/// With no display SDL falls back on a driver that shows nothing, which is right only if it was requested by name.
bool fell_back_to_no_display() {
    const char* asked_for = SDL_GetHint(SDL_HINT_VIDEODRIVER);
    return has_no_display() && (asked_for == nullptr || *asked_for == '\0');
}

std::filesystem::path take_path(char* utf8) {
    return path_from_utf8(take_string(utf8));
}

std::string file_url(const std::filesystem::path& path) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string url = "file://";
    for (const char byte : path_to_utf8(path)) {
        const auto code = static_cast<unsigned char>(byte);
        if ((code < 0x80 && SDL_isalnum(code) != 0) || byte == '/' || byte == '.' || byte == '-') {
            url += byte;
        } else {
            url += {'%', digits[code / digits.size()], digits[code % digits.size()]};
        }
    }
    return url;
}

/// The value of the first of these variables that has one.
std::string first_variable(std::initializer_list<const char*> names) {
    for (const char* name : names) {
        if (const char* value = SDL_getenv(name); value != nullptr && *value != '\0') {
            return value;
        }
    }
    return "";
}

std::string language_of(const std::string& locale) {
    return locale.substr(0, locale.find_first_of("_.@"));
}

} // namespace

Platform::Platform() {
    keep_the_heap_small();
    SDL_SetHint(SDL_HINT_APP_NAME, "Breath of Fantasy");
    SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    // The game draws no list of an input method's candidates, so the system must.
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    // The game has its own keys on screen, which Steam's would cover. SDL 2.26 lacks the first hint, and opens Steam's
    // keyboard wherever it finds the second in the environment.
    SDL_SetHint("SDL_ENABLE_SCREEN_KEYBOARD", "0");
    SDL_SetHintWithPriority("SteamDeck", "0", SDL_HINT_OVERRIDE);
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || fell_back_to_no_display()) {
        SDL_Quit();
        throw SystemError{{"failure.no_display"}};
    }
    // Where controllers cannot start, the keyboard still plays.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    // Otherwise these are initialised at their first use, which two threads could reach at once. SDL would then keep a
    // wrong list of the processor's features, and could convert no sound.
    SDL_SIMDGetAlignment();
    IMG_Init(IMG_INIT_PNG);
    if (TTF_Init() != 0) {
        throw_sdl_error("TTF_Init");
    }
    SDL_StopTextInput();
}

Platform::~Platform() {
    TTF_Quit();
    IMG_Quit();
    SDL_Quit();
}

bool has_no_display() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return driver == "offscreen" || driver == "dummy" || driver == "evdev";
}

std::vector<std::string> system_languages() {
    std::vector<std::string> languages;
    // The order is gettext's. SDL reads LANG before LANGUAGE, and ignores the two variables that POSIX puts above LANG.
    if (const std::string name = first_variable({"LC_ALL", "LC_MESSAGES", "LANG"}); name == "C" || name == "POSIX") {
        return languages;
    }
    std::istringstream wanted{first_variable({"LANGUAGE"})};
    for (std::string name; std::getline(wanted, name, ':');) {
        languages.push_back(language_of(name));
    }
    if (const std::string name = first_variable({"LC_ALL", "LC_MESSAGES"}); !name.empty()) {
        languages.push_back(language_of(name));
        return languages;
    }
    const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> locales{SDL_GetPreferredLocales(), SDL_free};
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr; ++locale) {
        languages.emplace_back(locale->language);
    }
    return languages;
}

std::filesystem::path program_folder() {
    return take_path(SDL_GetBasePath());
}

std::filesystem::path find_assets(const std::filesystem::path& program) {
    for (const char* place : {"assets", BREATH_INSTALLED_ASSETS, "../Resources/assets"}) {
        std::error_code unreadable;
        if (std::filesystem::is_directory(program / place / "sprites", unreadable)) {
            // Not normalised: under MinGW, that would turn \\server\share into a local path.
            return program / place;
        }
    }
    throw SystemError{{"failure.no_assets", {{"path", path_to_utf8(program)}}}};
}

std::optional<std::filesystem::path> portable_folder(const std::filesystem::path& program) {
    std::filesystem::path folder = program.has_filename() ? program : program.parent_path();
    // Writing inside a bundle would break its signature.
    const std::filesystem::path bundle = folder.parent_path().parent_path();
    if (bundle.extension() == ".app" && folder.parent_path().filename() == "Contents") {
        folder = bundle.parent_path();
    }
    std::error_code unreadable;
    return std::filesystem::exists(folder / "portable.txt", unreadable) ? std::optional{folder} : std::nullopt;
}

std::filesystem::path default_data_folder() {
    const auto portable = portable_folder(program_folder());
    return portable ? *portable : take_path(SDL_GetPrefPath("", "breath-of-fantasy"));
}

std::filesystem::path home_folder() {
    const std::string home = first_variable({"USERPROFILE", "HOME"});
    return home.empty() ? program_folder() : path_from_utf8(home);
}

std::string clipboard_text() {
    return take_string(SDL_GetClipboardText());
}

bool open_on_desktop(const std::filesystem::path& path) {
    // Windows opens a plain path, and the others want an address.
    const bool windows = std::string_view{SDL_GetPlatform()} == "Windows";
    return !has_no_display() && SDL_OpenURL((windows ? path_to_utf8(path) : file_url(path)).c_str()) == 0;
}

} // namespace breath
