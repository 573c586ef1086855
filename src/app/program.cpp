#include "app/program.hpp"

#include "app/game.hpp"
#include "app/input_driver.hpp"
#include "app/script.hpp"
#include "base/process.hpp"
#include "base/version.hpp"
#include "data/content/content_files.hpp"
#include "engine/error_box.hpp"

#include <future>
#include <ostream>

namespace breath {
namespace {

constexpr std::string_view program_name = "breath-of-fantasy";

/// Starts to load the content on another thread, so that SDL can start meanwhile. The result owns the content.
ContentSource load_in_background(const std::string& language) {
    const auto load = [language] {
        // The string tables are cached once they are read.
        const Strings strings{language};
        return load_built_in_content();
    };
    return [loading = std::async(load).share()]() -> const Content& { return loading.get(); };
}

void play_script(const Flags& flags, const ContentSource& content, const std::filesystem::path& file,
                 std::ostream& log) {
    const Script script = load_script(file);
    Game game{flags, content, log};
    InputDriver driver{game};
    for (const auto& step : script) {
        step(driver);
    }
}

} // namespace

int run_game(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& errors) {
    const std::string language = resolve_language(find_language(arguments).value_or(""), system_languages());
    bool interactive = false;
    const auto fail = [&](const Message& message, int status) {
        const Strings strings{language};
        errors << program_name << ": " << strings(message) << std::endl;
        if (interactive && message.key != "failure.no_display") {
            show_error_box(strings("game.name"), strings(message));
        }
        return status;
    };
    try {
        const CommandLine command_line = game_command_line();
        const ParsedArguments parsed = command_line.parse(arguments);
        if (parsed.has("--help")) {
            out << command_line.help(Strings{language});
        } else if (parsed.has("--version")) {
            out << program_name << ' ' << version() << '\n';
        } else {
            const ContentSource content = load_in_background(language);
            const Flags flags = read_flags(parsed, content);
            for (const Message& note : flags.roster_notes) {
                errors << Strings{language}(note) << '\n';
            }
            if (flags.script) {
                play_script(flags, content, *flags.script, errors);
            } else {
                interactive = true;
                Game{flags, content, errors}.run();
            }
        }
        return out.flush() ? exit_done : fail({"cli.output_failed"}, exit_failure);
    } catch (const InputError& error) {
        return fail(error.message(), exit_bad_input);
    } catch (const Error& error) {
        return fail(error.message(), exit_failure);
    } catch (const std::exception& error) {
        return fail({"cli.unexpected", {{"reason", error.what()}}}, exit_failure);
    }
}

} // namespace breath
