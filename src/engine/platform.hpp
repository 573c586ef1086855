#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace breath {

/// Keeps SDL's video, controllers and fonts running. Throws a SystemError where there is no display.
class Platform {
public:
    Platform();
    ~Platform();
    Platform(const Platform&) = delete;
    Platform& operator=(const Platform&) = delete;
};

/// Whether the running Platform has no real display, as it does in the tests.
bool has_no_display();

/// The user's languages, most wanted first, as codes such as "pt".
std::vector<std::string> system_languages();

/// The folder that holds the running program, or its Resources folder in a macOS bundle.
std::filesystem::path program_folder();

/// The assets that belong to a program in that folder, wherever the two have been moved together.
std::filesystem::path find_assets(const std::filesystem::path& program);

/// The folder that holds a program, or its macOS bundle, if there is a portable.txt in it.
std::optional<std::filesystem::path> portable_folder(const std::filesystem::path& program);

/// Where the settings and saves live: the portable folder, or else this user's. Empty, and so the current folder, if
/// the system has no such place.
std::filesystem::path default_data_folder();

std::filesystem::path home_folder();

std::string clipboard_text();

/// Hands a file or a folder to whatever program the desktop opens it with. Returns false if that is known to have
/// failed.
bool open_on_desktop(const std::filesystem::path& path);

} // namespace breath
