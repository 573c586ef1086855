#pragma once

#include <string_view>

#include "base/strings.hpp"
#include "cli/program.hpp"
#include "data/command_line.hpp"

namespace breath {

/// What a command has to work with.
struct Invocation {
    const ParsedArguments& arguments;
    const Strings& strings;
    const Console& console;
    bool json;
};

/// One command of breath-cli. The string cli.NAME.summary describes it.
struct Command {
    std::string_view name;
    /// Adds the command's own parameters to those that all commands share.
    void (*declare)(CommandLine& line);
    /// Throws InputError or SystemError.
    void (*run)(const Invocation& call);
};

Command energy_command();
Command duel_command();
Command odds_command();
Command campfire_command();

} // namespace breath
