#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

struct SDL_Renderer;
struct SDL_Surface;
struct SDL_Texture;
struct SDL_Window;

namespace breath {

struct SdlDeleter {
    void operator()(SDL_Renderer* renderer) const;
    void operator()(SDL_Surface* surface) const;
    void operator()(SDL_Texture* texture) const;
    void operator()(SDL_Window* window) const;
};

template <typename Resource>
using SdlHandle = std::unique_ptr<Resource, SdlDeleter>;

/// Copies and frees text that SDL allocated. Null gives an empty string.
std::string take_string(char* utf8);

/// Throws a SystemError with SDL's error message for why `call` failed.
[[noreturn]] void throw_sdl_error(std::string_view call);

/// Throws a SystemError that names a missing or broken file of the game. `cause` is a technical detail, such as a
/// clip's name or a library's error message.
[[noreturn]] void throw_asset_error(const std::filesystem::path& file, std::string_view cause);

/// The same for a file that is cut short or damaged.
[[noreturn]] void throw_damaged_asset(const std::filesystem::path& file);

/// Throws the same if the file is not there.
void require_asset(const std::filesystem::path& file);

/// The bytes of one of the game's files. Throws the same.
std::string read_asset(const std::filesystem::path& file);

/// Takes ownership of what an SDL call returned, or throws if it failed.
template <typename Resource>
SdlHandle<Resource> owned(Resource* resource, std::string_view call) {
    if (resource == nullptr) {
        throw_sdl_error(call);
    }
    return SdlHandle<Resource>{resource};
}

} // namespace breath
