#pragma once

#include <iosfwd>
#include <span>
#include <string>

#include "base/process.hpp"

namespace breath {

/// The standard streams, or a test's stand-ins for them.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    bool input_is_terminal = false;
    bool err_is_terminal = false;
};

/// All of breath-cli. Takes the arguments that follow the program's name, and returns the exit status.
int run_cli(std::span<const std::string> arguments, const Console& console);

} // namespace breath
