// The one part of CommandLine that uses CLI11, apart because it is slow to compile. CLI11 only tells options from
// positionals here: its own checks would complain in English whatever the user's language.
#include "data/command_line.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "base/text.hpp"

namespace breath {
namespace {

/// What CLI11 records for a flag that was given no "=value".
constexpr std::string_view bare_flag = "true";

/// A negative number is no option: it goes on to be refused as a number, with a message that helps.
bool looks_like_option(std::string_view argument) {
    return argument.size() > 1 && argument[0] == '-' && (argument[1] < '0' || argument[1] > '9');
}

} // namespace

ParsedArguments CommandLine::split(std::span<const std::string> arguments) const {
    CLI::App app;
    app.set_help_flag();
    app.allow_extras();
    app.allow_windows_style_options(false);
    for (const Parameter& option : options_) {
        const std::string names = option.name == "--help" ? "-h,--help" : option.name;
        CLI::Option* declared = option.value_key.empty() ? app.add_flag(names) : app.add_option(names);
        declared->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }
    try {
        app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::ParseError&) {
        // With every check switched off, all that can fail is a last option that has nothing after it.
        throw usage_error({"error.usage.missing_value", {{"name", excerpt(arguments.back())}}});
    }

    ParsedArguments parsed;
    bool options_ended = false;
    for (const std::string& argument : app.remaining()) {
        if (!options_ended && argument == "--") {
            options_ended = true;
        } else if (!options_ended && looks_like_option(argument)) {
            throw usage_error({"error.usage.unknown_option", {{"value", excerpt(argument)}}});
        } else {
            parsed.positionals.push_back(argument);
        }
    }
    for (const Parameter& option : options_) {
        for (const std::string& value : app.get_option(option.name)->results()) {
            if (option.value_key.empty() && value != bare_flag) {
                throw usage_error({"error.usage.unwanted_value", {{"name", option.name}}});
            }
            parsed.options[option.name].push_back(value);
        }
    }
    return parsed;
}

} // namespace breath
