#include "data/saves/stored_json.hpp"

#include <algorithm>
#include <utility>

#include "base/files.hpp"
#include "base/text.hpp"
#include "data/saves/json_archive.hpp"

namespace breath {
namespace {

namespace fs = std::filesystem;

constexpr int max_depth = 16;
/// The parser's time grows with the square of a list's length.
constexpr int max_values = 32'768;

constexpr const char* mods_key = "saved_with";

std::vector<std::string> missing_mods(const Json& document, const std::vector<std::string>& in_play) {
    constexpr std::size_t max_name_length = 200;
    std::vector<std::string> missing;
    if (document.contains(mods_key) && document[mods_key].is_array()) {
        for (const Json& name : document[mods_key]) {
            if (name.is_string() && !has_entry(in_play, name.get<std::string>())) {
                missing.push_back(excerpt(name.get<std::string>(), max_name_length));
            }
        }
    }
    return missing;
}

} // namespace

Json parse_within_limits(const std::string& text) {
    using Event = Json::parse_event_t;
    int values = 0;
    const auto watch = [&values](int depth, Event event, Json& /*parsed*/) {
        values += event == Event::value || event == Event::object_start || event == Event::array_start ? 1 : 0;
        if (depth > max_depth || values > max_values) {
            throw InputError{{"error.saves.past_limits"}};
        }
        return true;
    };
    try {
        // People who edit their settings leave comments there.
        return Json::parse(text, watch, true, true);
    } catch (const Json::parse_error& error) {
        const std::string_view read = std::string_view{text}.substr(0, error.byte - 1);
        throw InputError{{"error.saves.not_json", {{"line", std::count(read.begin(), read.end(), '\n') + 1}}}};
    } catch (const Json::out_of_range&) {
        // A number such as 1e999.
        throw InputError{{"error.saves.past_limits"}};
    }
}

void note_mods(Json& document, const std::vector<std::string>& mods) {
    if (!mods.empty()) {
        document[mods_key] = mods;
    }
}

bool migrate(Json& document, Migrations migrations) {
    const bool numbered = document.contains("version") && document["version"].is_number_unsigned();
    const auto version = numbered ? document["version"].get<std::uint64_t>() : 0;
    if (version == 0) {
        throw WrongValue{"version"};
    }
    if (version > latest_version(migrations)) {
        return false;
    }
    try {
        for (const Migration step : migrations.subspan(version - 1)) {
            step(document);
        }
    } catch (const Json::exception& error) {
        throw std::invalid_argument{error.what()};
    }
    document["version"] = latest_version(migrations);
    return true;
}

LoadResult inspect(const fs::path& path, std::size_t max_bytes, Migrations migrations, const Interpreter& interpret,
                   const std::vector<std::string>* mods) {
    std::error_code ignored;
    const fs::file_type type = fs::status(path, ignored).type();
    if (type == fs::file_type::not_found) {
        return {FileState::missing};
    }
    std::string text;
    try {
        text = read_file(path, max_bytes);
    } catch (const InputError& error) {
        const bool too_large = type == fs::file_type::regular && fs::file_size(path, ignored) > max_bytes;
        return {too_large || type == fs::file_type::directory ? FileState::broken : FileState::unreadable,
                error.message()};
    }
    std::vector<std::string> missing;
    const auto refused = [&missing](Message cause) {
        return LoadResult{missing.empty() ? FileState::broken : FileState::needs_mods, std::move(cause), missing};
    };
    try {
        // The text is freed here, before the values are made.
        Json document = parse_within_limits(std::exchange(text, {}));
        if (!migrate(document, migrations)) {
            return {FileState::newer};
        }
        if (mods != nullptr) {
            missing = missing_mods(document, *mods);
        }
        interpret(document);
        return {FileState::valid};
    } catch (const InputError& error) {
        return refused(error.message());
    } catch (const WrongValue& error) {
        return refused({"error.saves.wrong_value", {{"place", error.what()}}});
    } catch (const std::invalid_argument&) {
        return refused({"error.saves.impossible"});
    }
}

} // namespace breath
