#pragma once

#include "base/message.hpp"
#include "data/settings.hpp"

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace breath {

/// The language to use: the chosen one, else the first of the system's that the game has, else English.
std::string resolve_language(const std::string& chosen, const std::vector<std::string>& system);

/// The active settings: loaded from the file, then overridden by command-line flags, which are not saved.
class SettingsStore {
public:
    SettingsStore(const std::filesystem::path& folder, std::optional<std::string> language,
                  std::optional<bool> fullscreen);

    /// For a visitor, whose changes are never saved, and who cannot change the lists' folder or the event's title.
    explicit SettingsStore(Settings borrowed);
    ~SettingsStore();

    const Settings& current() const { return current_; }
    /// Changes the active settings, and saves the same change.
    void change(const std::function<void(Settings&)>& edit);
    /// Returns the oldest problem with the settings file that has not been reported yet.
    std::optional<Message> take_notice();

private:
    struct Stored;

    std::unique_ptr<Stored> stored_;
    Settings current_;
};

} // namespace breath
