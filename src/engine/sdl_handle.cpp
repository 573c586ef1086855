#include "engine/sdl_handle.hpp"

#include "base/files.hpp"
#include "base/message.hpp"

#include <SDL.h>

namespace breath {

void SdlDeleter::operator()(SDL_Renderer* renderer) const {
    SDL_DestroyRenderer(renderer);
}

void SdlDeleter::operator()(SDL_Surface* surface) const {
    SDL_FreeSurface(surface);
}

void SdlDeleter::operator()(SDL_Texture* texture) const {
    SDL_DestroyTexture(texture);
}

void SdlDeleter::operator()(SDL_Window* window) const {
    SDL_DestroyWindow(window);
}

void throw_sdl_error(std::string_view call) {
    throw SystemError{{"failure.sdl", {{"call", std::string{call}}, {"cause", SDL_GetError()}}}};
}

void throw_asset_error(const std::filesystem::path& file, std::string_view cause) {
    throw SystemError{{"failure.asset", {{"path", path_to_utf8(file)}, {"cause", std::string{cause}}}}};
}

} // namespace breath
