#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "base/message.hpp"

namespace breath {

constexpr int max_volume = 10;

struct Settings {
    int music_volume = 7;
    int effects_volume = 8;
    bool fullscreen = false;
    std::string language; ///< Empty follows the system.

    bool operator==(const Settings&) const = default;
};

/// settings.json in a folder. It never destroys what it cannot read: a broken file is set aside under another name,
/// and one from a newer version is left as it is.
class SettingsFile {
public:
    struct Loaded {
        Settings settings;
        std::optional<Message> notice; ///< Why the player's file gave way to the defaults.
    };

    explicit SettingsFile(std::filesystem::path folder);

    /// The defaults, with no notice, when there is no file yet.
    Loaded load();

    /// Creates the folder if need be. Throws SystemError when it cannot write, or the file is from a newer version.
    void save(const Settings& settings);

private:
    std::filesystem::path path_;
};

} // namespace breath
