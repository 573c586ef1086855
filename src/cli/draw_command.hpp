#pragma once

#include <functional>
#include <iosfwd>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace breath {

/// Reads everyone in a list, whatever their group.
using EntrantReader = std::function<std::vector<std::string>(std::istream& input, bool interactive)>;

/// The part of `campfire` that draws prizes: with --draw, or from a prize draw's export, whose winners it works out
/// again. Otherwise it returns false, and has consumed no input.
bool run_draw(const Invocation& call, const EntrantReader& read_entrants);

} // namespace breath
