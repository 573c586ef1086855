#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/control_names.hpp"
#include "base/strings.hpp"
#include "data/saves/json_archive.hpp"
#include "data/settings.hpp"

namespace breath {
namespace {

/// Far beyond any desktop, and small enough to add up without overflow.
constexpr int max_coordinate = 100'000;
constexpr int max_display_index = 255;
constexpr std::size_t max_mode_ids = 64;

using RejectedPaths = std::vector<std::string>;

/// A member that is left out keeps its default, so settings can be added within a version. So does one that is wrong.
template <typename Value, typename Serialize>
void serialize_member(const JsonArchive& archive, std::string_view key, Value& value, Serialize serialize_value,
                      RejectedPaths& rejected) {
    if (!archive.has(key)) {
        return;
    }
    try {
        Value candidate = value;
        serialize_value(archive[key], candidate);
        value = std::move(candidate);
    } catch (const WrongValue& wrong) {
        rejected.emplace_back(wrong.what());
    }
}

template <typename Choices, typename Value>
bool is_among(const Choices& choices, const Value& value) {
    return std::find(choices.begin(), choices.end(), value) != choices.end();
}

void serialize_volume(const JsonArchive& archive, int& volume) {
    archive.number(volume, 0, max_volume);
}

void serialize_switch(const JsonArchive& archive, bool& on) {
    archive.flag(on);
}

void serialize_text(const JsonArchive& archive, std::string& text) {
    archive.text(text);
}

void serialize_mode_ids(const JsonArchive& archive, std::vector<std::string>& ids) {
    archive.list(ids, max_mode_ids, serialize_text);
}

void serialize_turn_minutes(const JsonArchive& archive, int& minutes) {
    archive.number(minutes, 0, max_turn_minutes);
}

void serialize_display_index(const JsonArchive& archive, int& index) {
    archive.number(index, 0, max_display_index);
}

void serialize_window(const JsonArchive& archive, std::optional<WindowBounds>& window) {
    archive.optional(window, [](const JsonArchive& node, WindowBounds& bounds) {
        node["x"].number(bounds.x, -max_coordinate, max_coordinate);
        node["y"].number(bounds.y, -max_coordinate, max_coordinate);
        node["width"].number(bounds.width, 1, max_coordinate);
        node["height"].number(bounds.height, 1, max_coordinate);
    });
}

void serialize_speed(const JsonArchive& archive, int& speed) {
    archive.number(speed, game_speeds.front(), game_speeds.back());
    archive.expect(is_among(game_speeds, speed));
}

void serialize_language(const JsonArchive& archive, std::string& language) {
    archive.text(language);
    archive.expect(language.empty() || is_among(Strings::languages(), language));
}

void serialize_pad_style(const JsonArchive& archive, PadStyle& style) {
    std::string id = id_of(style);
    archive.text(id);
    const auto named =
        std::find_if(all_pad_styles.begin(), all_pad_styles.end(), [&](PadStyle it) { return id_of(it) == id; });
    archive.expect(named != all_pad_styles.end());
    style = *named;
}

/// `given` has the roles that the file has bound so far, whose controls may not be taken.
void serialize_binding(const JsonArchive& archive, Bindings& bindings, Role role, std::vector<Role>& given) {
    std::string name = control_name(role.scheme, bindings.control(role));
    archive.text(name);
    const std::optional<int> control = control_named(role.scheme, name);
    archive.expect(control.has_value());
    archive.expect(!is_among(given, bindings.bind(role, control.value())));
    given.push_back(role);
}

/// A missing or invalid binding keeps its default. If that control is taken, the two swap as on the Controls screen.
void serialize_bindings(const JsonArchive& archive, Bindings& bindings, RejectedPaths& rejected) {
    std::vector<Role> given;
    for (const Scheme scheme : all_schemes) {
        const auto serialize_scheme = [&](const JsonArchive& table, Bindings& so_far) {
            for (const Action action : all_actions) {
                const auto serialize_action = [&](const JsonArchive& node, Bindings& candidate) {
                    serialize_binding(node, candidate, {scheme, action}, given);
                };
                serialize_member(table, id_of(action), so_far, serialize_action, rejected);
            }
        };
        serialize_member(archive, id_of(scheme), bindings, serialize_scheme, rejected);
    }
}

} // namespace

void serialize(const JsonArchive& archive, Settings& settings) {
    const auto member = [&](std::string_view key, auto& value, auto serialize_value) {
        serialize_member(archive, key, value, serialize_value, settings.rejected);
    };
    member("music_volume", settings.music_volume, serialize_volume);
    member("effects_volume", settings.effects_volume, serialize_volume);
    member("background_sound", settings.background_sound, serialize_switch);
    member("fullscreen", settings.fullscreen, serialize_switch);
    member("whole_multiples", settings.whole_multiples, serialize_switch);
    member("display", settings.display, serialize_text);
    member("display_index", settings.display_index, serialize_display_index);
    member("window", settings.window, serialize_window);
    member("maximised", settings.maximised, serialize_switch);
    member("language", settings.language, serialize_language);
    member("game_speed", settings.game_speed, serialize_speed);
    member("reduced_motion", settings.reduced_motion, serialize_switch);
    member("shake", settings.shake, serialize_switch);
    member("flashes", settings.flashes, serialize_switch);
    member("rumble", settings.rumble, serialize_switch);
    member("list_folder", settings.list_folder, serialize_text);
    member("event_title", settings.event_title, serialize_text);
    member("kiosk_modes_off", settings.kiosk_modes_off, serialize_mode_ids);
    member("kiosk_turn_minutes", settings.kiosk_turn_minutes, serialize_turn_minutes);
    member("pad_glyphs", settings.pad_glyphs, serialize_pad_style);
    member("swap_confirm_and_back", settings.swap_confirm_and_back, serialize_switch);
    member("controls", settings.bindings, [&](const JsonArchive& controls, Bindings& bindings) {
        serialize_bindings(controls, bindings, settings.rejected);
    });
}

} // namespace breath
