#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace breath {

/// The whole program, given the arguments after its name. Returns 0 when done, 2 for bad input and 1 for a failure.
int run_game(const std::vector<std::string>& arguments, std::ostream& out, std::ostream& errors);

} // namespace breath
