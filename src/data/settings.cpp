#include "data/settings.hpp"

#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "base/strings.hpp"

namespace breath {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

constexpr int current_version = 1;
constexpr std::size_t max_bytes = 65'536;
constexpr int max_depth = 16;

enum class Condition { sound, broken, newer };

struct Inspection {
    Condition condition;
    Settings settings;
};

/// A discarded value for text that is not JSON or is nested too deeply.
Json parse_json(const std::string& text) {
    bool too_deep = false;
    const auto watch_depth = [&](int depth, Json::parse_event_t /*event*/, Json& /*parsed*/) {
        too_deep = too_deep || depth > max_depth;
        return !too_deep;
    };
    Json document = Json::parse(text, watch_depth, false);
    return too_deep ? Json(Json::value_t::discarded) : std::move(document);
}

bool is_volume(const Json& value) {
    return value.is_number_unsigned() && value.get<std::uint64_t>() <= max_volume;
}

bool is_switch(const Json& value) {
    return value.is_boolean();
}

bool is_language(const Json& value) {
    std::vector<std::string> choices = Strings::languages();
    choices.emplace_back();
    return value.is_string() && std::find(choices.begin(), choices.end(), value.get<std::string>()) != choices.end();
}

/// False for a value that is wrong. An absent one keeps its default, so settings can be added within a version.
template <typename Value>
bool read_value(const Json& document, const char* key, bool (*is_valid)(const Json&), Value& value) {
    if (!document.contains(key)) {
        return true;
    }
    if (!is_valid(document[key])) {
        return false;
    }
    document[key].get_to(value);
    return true;
}

Inspection interpret(const Json& document) {
    if (!document.contains("version") || !document["version"].is_number_unsigned()) {
        return {Condition::broken};
    }
    const auto version = document["version"].get<std::uint64_t>();
    if (version != current_version) {
        return {version > current_version ? Condition::newer : Condition::broken};
    }
    Settings settings;
    const bool sound = read_value(document, "music_volume", is_volume, settings.music_volume) &&
                       read_value(document, "effects_volume", is_volume, settings.effects_volume) &&
                       read_value(document, "fullscreen", is_switch, settings.fullscreen) &&
                       read_value(document, "language", is_language, settings.language);
    return sound ? Inspection{Condition::sound, settings} : Inspection{Condition::broken};
}

Inspection inspect(const fs::path& path) {
    std::error_code ignored;
    if (!fs::exists(path, ignored)) {
        return {Condition::sound};
    }
    try {
        return interpret(parse_json(read_file(path, max_bytes)));
    } catch (const InputError&) {
        return {Condition::broken};
    }
}

/// Renames the file to the first free one of settings.broken-1.json, settings.broken-2.json..., and returns that name.
std::string set_aside(const fs::path& path) {
    std::error_code failure;
    fs::path aside;
    for (int number = 1; aside.empty() || fs::exists(aside, failure); ++number) {
        aside = path.parent_path() / ("settings.broken-" + std::to_string(number) + ".json");
    }
    fs::rename(path, aside, failure);
    if (failure) {
        throw write_error(aside, failure);
    }
    return path_to_utf8(aside.filename());
}

} // namespace

SettingsFile::SettingsFile(fs::path folder) : path_(std::move(folder)) {
    path_ /= "settings.json";
}

SettingsFile::Loaded SettingsFile::load() {
    const Inspection found = inspect(path_);
    if (found.condition == Condition::sound) {
        return {found.settings};
    }
    if (found.condition == Condition::newer) {
        return {{}, Message{"error.settings.newer"}};
    }
    try {
        return {{}, Message{"error.settings.set_aside", {{"name", set_aside(path_)}}}};
    } catch (const SystemError& error) {
        return {{}, Message{"error.settings.stuck", {{"cause", error.message()}}}};
    }
}

void SettingsFile::save(const Settings& settings) {
    // Looked at afresh: another copy of the game may have written it since it was loaded.
    const Condition condition = inspect(path_).condition;
    if (condition == Condition::newer) {
        throw SystemError({"error.settings.newer"});
    }
    if (condition == Condition::broken) {
        set_aside(path_);
    }
    const Json document{{"version", current_version},
                        {"music_volume", settings.music_volume},
                        {"effects_volume", settings.effects_volume},
                        {"fullscreen", settings.fullscreen},
                        {"language", settings.language}};
    replace_file(path_, document.dump(2) + '\n');
}

} // namespace breath
