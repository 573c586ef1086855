#include "engine/sdl_handle.hpp"

#include "base/files.hpp"
#include "base/message.hpp"

#include <SDL.h>

#include <system_error>
#include <utility>

namespace breath {
namespace {

SystemError asset_error(const std::filesystem::path& file, Message cause) {
    return SystemError{{"failure.asset", {{"path", path_to_utf8(file)}, {"cause", std::move(cause)}}}};
}

} // namespace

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

std::string take_string(char* utf8) {
    const std::unique_ptr<char, decltype(&SDL_free)> text{utf8, SDL_free};
    return text ? text.get() : "";
}

void throw_sdl_error(std::string_view call) {
    throw SystemError{{"failure.sdl", {{"call", std::string{call}}, {"cause", SDL_GetError()}}}};
}

void throw_asset_error(const std::filesystem::path& file, std::string_view cause) {
    throw SystemError{{"failure.asset", {{"path", path_to_utf8(file)}, {"cause", std::string{cause}}}}};
}

void throw_damaged_asset(const std::filesystem::path& file) {
    throw asset_error(file, {"failure.damaged"});
}

void require_asset(const std::filesystem::path& file) {
    // SDL's own error message for this is "Parameter 'src' is invalid".
    if (std::error_code unreadable; !std::filesystem::exists(file, unreadable) && !unreadable) {
        throw asset_error(file, {"failure.absent"});
    }
}

std::string read_asset(const std::filesystem::path& file) {
    require_asset(file);
    std::size_t size = 0;
    const std::unique_ptr<char, decltype(&SDL_free)> bytes{
        static_cast<char*>(SDL_LoadFile(path_to_utf8(file).c_str(), &size)), SDL_free};
    if (!bytes) {
        throw_asset_error(file, SDL_GetError());
    }
    return {bytes.get(), size};
}

} // namespace breath
