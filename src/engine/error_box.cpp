#include "engine/error_box.hpp"

#include "base/message.hpp"
#include "engine/graphics/glyph.hpp"
#include "engine/graphics/system_fonts.hpp"
#include "engine/platform.hpp"
#include "engine/sdl_handle.hpp"

#include <SDL.h>

#include <algorithm>
#include <string_view>

namespace breath {
namespace {

constexpr int text_size = 16;
constexpr int text_width = 560;
constexpr std::size_t most_line_bytes = 80;
constexpr int margin = 24;
constexpr SDL_Color ink{240, 232, 216, 255};
constexpr SDL_Color paper{32, 28, 44, 255};

/// In a font of the system's, since the game's own may be what is broken. Null where there is none.
SdlHandle<SDL_Surface> picture_of(const std::string& text) {
    const auto file = SystemFonts{system_font_folders()}.file_with(U'a');
    const FontHandle font = file ? open_font(*file, text_size) : nullptr;
    return SdlHandle<SDL_Surface>{font ? TTF_RenderUTF8_Blended_Wrapped(font.get(), text.c_str(), ink, text_width)
                                       : nullptr};
}

void paint(SDL_Window& window, SDL_Surface* picture) {
    if (SDL_Surface* surface = SDL_GetWindowSurface(&window)) {
        SDL_FillRect(surface, nullptr, SDL_MapRGB(surface->format, paper.r, paper.g, paper.b));
        if (picture != nullptr) {
            SDL_Rect place{margin, margin, 0, 0};
            SDL_BlitSurface(picture, nullptr, surface, &place);
        }
        SDL_UpdateWindowSurface(&window);
    }
}

bool dismisses(const SDL_Event& event) {
    if (event.type == SDL_KEYDOWN && event.key.repeat == 0) {
        const SDL_Keycode key = event.key.keysym.sym;
        return key == SDLK_RETURN || key == SDLK_KP_ENTER || key == SDLK_ESCAPE;
    }
    return event.type == SDL_QUIT;
}

} // namespace

void show_plain_box(const std::string& title, const std::string& text) {
    const SdlHandle<SDL_Surface> picture = picture_of(text);
    // With no font at all, the desktop can still write the text as the title.
    const auto window =
        owned(SDL_CreateWindow((picture ? title : text).c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                               text_width + 2 * margin, (picture ? picture->h : 0) + 2 * margin, SDL_WINDOW_RESIZABLE),
              "SDL_CreateWindow");
    paint(*window, picture.get());
    for (SDL_Event event{}; SDL_WaitEvent(&event) != 0 && !dismisses(event);) {
        if (event.type == SDL_WINDOWEVENT) {
            paint(*window, picture.get());
        }
    }
}

std::string broken_into_lines(std::string text, std::size_t most_bytes) {
    std::size_t line_start = 0;
    for (std::size_t space = text.find(' '); space != std::string::npos; space = text.find(' ', space + 1)) {
        if (std::min(text.find(' ', space + 1), text.size()) - line_start > most_bytes) {
            text[space] = '\n';
            line_start = space + 1;
        }
    }
    return text;
}

void show_error_box(const std::string& title, const std::string& text) {
    // SDL's box for X11 does not wrap, and would run off a small screen.
    const bool wraps = std::string_view{SDL_GetPlatform()} != "Linux";
    const std::string lines = wraps ? text : broken_into_lines(text, most_line_bytes);
    if (SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title.c_str(), lines.c_str(), nullptr) == 0) {
        return;
    }
    try {
        const Platform platform;
        if (!has_no_display()) {
            show_plain_box(title, text);
        }
    } catch (const SystemError&) {
        // No window can be had, so standard error is all that there is.
        return;
    }
}

} // namespace breath
