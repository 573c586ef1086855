#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "cli/program.hpp"

namespace breath {

struct CliRun {
    int status;
    std::string out;
    std::string err;
};

enum class Source { pipe, terminal };

inline CliRun cli(const std::vector<std::string>& arguments, const std::string& input = "",
                  Source source = Source::pipe) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const int status = run_cli(arguments, {in, out, err, source == Source::terminal, source == Source::terminal});
    return {status, out.str(), err.str()};
}

} // namespace breath
