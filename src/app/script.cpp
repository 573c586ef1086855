#include "app/script.hpp"

#include "app/input_driver.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "data/fields.hpp"
#include "data/line_reader.hpp"

#include <SDL.h>

#include <fstream>
#include <map>

namespace breath {
namespace {

using ScriptCommand = Script::value_type;

constexpr int max_script_pad = 4;
constexpr int max_wait_ms = 3'600'000;
constexpr double until_timeout_seconds = 900;

/// What is left of a line, taken a word at a time.
class Words {
public:
    Words(std::string_view text, std::int64_t line) : rest_(trimmed(text)), line_(line) {}

    std::string word() {
        const std::size_t end = std::min(rest_.find_first_of(" \t"), rest_.size());
        return take(end);
    }

    std::string rest() { return take(rest_.size()); }

    int number(std::string_view field_key, int low, int high) {
        return static_cast<int>(parse_number(word(), field_key, low, high));
    }

    int pad() { return number("script.field.pad", 1, max_script_pad); }
    Point point() {
        return {number("script.field.x", 0, screen.width - 1), number("script.field.y", 0, screen.height - 1)};
    }
    std::int64_t line() const { return line_; }

    void expect_end() const {
        if (!rest_.empty()) {
            throw InputError{{"script.extra", {{"value", excerpt(rest_)}}}};
        }
    }

private:
    std::string take(std::size_t length) {
        if (length == 0) {
            throw InputError{{"script.incomplete"}};
        }
        std::string taken{rest_.substr(0, length)};
        rest_ = trimmed(rest_.substr(length));
        return taken;
    }

    std::string_view rest_;
    std::int64_t line_;
};

/// A key or a button that the script can press and release.
using Switch = std::function<void(InputDriver&, bool down)>;

Switch read_key(Words& words) {
    const std::string name = words.rest();
    const SDL_Scancode scancode = SDL_GetScancodeFromName(name.c_str());
    if (scancode == SDL_SCANCODE_UNKNOWN) {
        throw InputError{{"script.unknown_key", {{"value", excerpt(name)}}}};
    }
    return [scancode](InputDriver& driver, bool down) { driver.set_key(scancode, down); };
}

Switch read_button(Words& words) {
    const int pad = words.pad();
    const std::string name = words.word();
    const SDL_GameControllerButton button = SDL_GameControllerGetButtonFromString(name.c_str());
    if (button == SDL_CONTROLLER_BUTTON_INVALID) {
        throw InputError{{"script.unknown_button", {{"value", excerpt(name)}}}};
    }
    return [pad, button](InputDriver& driver, bool down) { driver.set_button(pad, button, down); };
}

Switch read_click(Words& words) {
    return [at = words.point()](InputDriver& driver, bool down) {
        driver.move_mouse(at);
        driver.set_mouse_button(SDL_BUTTON_LEFT, down);
    };
}

ScriptCommand read_until(Words& words) {
    return [text = composed(words.rest()), line = words.line()](InputDriver& driver) {
        if (!driver.wait_for(text, until_timeout_seconds)) {
            throw SystemError{about_line(line, {"script.never_seen", {{"value", text}}})};
        }
    };
}

std::optional<ScriptCommand> read_switch_command(std::string_view command, Words& words) {
    static const std::map<std::string_view, Switch (*)(Words&)> readers{
        {"key", read_key}, {"button", read_button}, {"click", read_click}};
    const std::string_view device = command.substr(0, command.find('-'));
    const std::string_view motion = command.substr(device.size());
    if (!readers.contains(device) || !(motion.empty() || motion == "-down" || motion == "-up")) {
        return std::nullopt;
    }
    return [set = readers.at(device)(words), down = motion != "-up", up = motion != "-down"](InputDriver& driver) {
        if (down) {
            set(driver, true);
        }
        if (up) {
            set(driver, false);
        }
    };
}

ScriptCommand read_command(Words& words) {
    const std::string command = words.word();
    if (command == "wait") {
        return
            [ms = words.number("script.field.wait", 0, max_wait_ms)](InputDriver& driver) { driver.wait(ms / 1000.0); };
    }
    if (command == "until") {
        return read_until(words);
    }
    if (command == "type") {
        return [text = words.rest()](InputDriver& driver) { driver.type(text); };
    }
    if (command == "drop") {
        return [path = words.rest()](InputDriver& driver) { driver.drop_file(path); };
    }
    if (command == "plug") {
        return [pad = words.pad()](InputDriver& driver) { driver.plug(pad); };
    }
    if (command == "unplug") {
        return [pad = words.pad()](InputDriver& driver) { driver.unplug(pad); };
    }
    if (command == "screenshot") {
        return [file = path_from_utf8(words.rest())](InputDriver& driver) { driver.save_screenshot(file); };
    }
    if (auto step = read_switch_command(command, words)) {
        return *step;
    }
    throw InputError{{"script.unknown_command", {{"value", excerpt(command)}}}};
}

} // namespace

Script read_script(std::istream& input) {
    Script script;
    LineReader lines{input};
    while (const auto line = lines.next()) {
        try {
            if (static_cast<std::size_t>(lines.line_number()) > max_script_lines) {
                throw InputError{{"script.too_long", {{"max", max_script_lines}}}};
            }
            if (!is_valid_utf8(*line)) {
                throw InputError{{"script.encoding"}};
            }
            if (!trimmed(*line).empty() && !trimmed(*line).starts_with('#')) {
                Words words{*line, lines.line_number()};
                script.push_back(read_command(words));
                words.expect_end();
            }
        } catch (const InputError& error) {
            throw InputError{about_line(lines.line_number(), error.message())};
        }
    }
    return script;
}

Script load_script(const std::filesystem::path& file) {
    std::ifstream input = open_file(file);
    try {
        return read_script(input);
    } catch (const InputError& error) {
        throw InputError{about_file(file, error.message())};
    }
}

} // namespace breath
