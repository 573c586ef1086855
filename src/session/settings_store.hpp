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

/// The language to speak: the chosen one, else the first of the system's that the game has, else English.
std::string resolve_language(const std::string& chosen, const std::vector<std::string>& system);

/// The settings in force. They begin as the file has them, with the flags laid over for this run only.
class SettingsStore {
public:
    SettingsStore(const std::filesystem::path& folder, std::optional<std::string> language,
                  std::optional<bool> fullscreen);

    /// For a visitor, whose changes are never saved.
    explicit SettingsStore(Settings borrowed);
    ~SettingsStore();

    const Settings& current() const { return current_; }
    /// Changes the settings in force and saves the same change.
    void change(const std::function<void(Settings&)>& edit);
    /// The oldest thing gone wrong with the file that has not been told.
    std::optional<Message> take_notice();

private:
    struct Stored;

    std::unique_ptr<Stored> stored_;
    Settings current_;
};

} // namespace breath
