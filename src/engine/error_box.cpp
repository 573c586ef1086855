#include "engine/error_box.hpp"

#include <SDL.h>

#include <algorithm>
#include <string_view>

namespace breath {

std::string broken_into_lines(std::string text, std::size_t max_bytes) {
    std::size_t line_start = 0;
    for (std::size_t space = text.find(' '); space != std::string::npos; space = text.find(' ', space + 1)) {
        if (std::min(text.find(' ', space + 1), text.size()) - line_start > max_bytes) {
            text[space] = '\n';
            line_start = space + 1;
        }
    }
    return text;
}

void show_error_box(const std::string& title, const std::string& text) {
    constexpr std::size_t max_box_line_bytes = 80;
    // SDL's box for X11 does not wrap, and would run off a small screen.
    const bool wraps = std::string_view{SDL_GetPlatform()} != "Linux";
    const std::string lines = wraps ? text : broken_into_lines(text, max_box_line_bytes);
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title.c_str(), lines.c_str(), nullptr);
}

} // namespace breath
