#include "session/settings_store.hpp"

#include "base/strings.hpp"
#include "base/text.hpp"
#include "data/saves/persistent.hpp"

#include <algorithm>
#include <utility>

namespace breath {

std::string resolve_language(const std::string& chosen, const std::vector<std::string>& system) {
    std::vector<std::string> wanted{chosen};
    wanted.insert(wanted.end(), system.begin(), system.end());
    const std::vector<std::string> known = Strings::languages();
    const auto found = std::find_first_of(wanted.begin(), wanted.end(), known.begin(), known.end());
    return found != wanted.end() ? *found : "en";
}

struct SettingsStore::Stored {
    explicit Stored(const std::filesystem::path& folder) : settings(folder, "settings", notices) {}

    Notices notices;
    Persistent<Settings> settings;
};

SettingsStore::SettingsStore(const std::filesystem::path& folder, std::optional<std::string> language,
                             std::optional<bool> fullscreen)
    : stored_(std::make_unique<Stored>(folder)), current_(stored_->settings.get()) {
    if (const std::vector<std::string> rejected = std::exchange(current_.rejected, {}); !rejected.empty()) {
        constexpr std::size_t max_excerpt_length = 200;
        stored_->notices.post({"options.rejected", {{"places", excerpt(joined(rejected, ", "), max_excerpt_length)}}});
    }
    current_.language = std::move(language).value_or(current_.language);
    current_.fullscreen = fullscreen.value_or(current_.fullscreen);
}

SettingsStore::SettingsStore(Settings borrowed) : current_(std::move(borrowed)) {}

SettingsStore::~SettingsStore() = default;

void SettingsStore::change(const std::function<void(Settings&)>& edit) {
    if (stored_) {
        edit(current_);
        stored_->settings.change(edit);
        return;
    }
    const Settings before = current_;
    edit(current_);
    current_.list_folder = before.list_folder;
    current_.event_title = before.event_title;
}

std::optional<Message> SettingsStore::take_notice() {
    return stored_ ? stored_->notices.take() : std::nullopt;
}

} // namespace breath
