#pragma once

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "rules/draw.hpp"

// The part of `campfire` that draws prizes.
namespace breath {

/// Throws an InputError for a bad value, or a flag that only a circle can use.
void check_draw_flags(const ParsedArguments& arguments);

void print_draw(const Invocation& call, std::vector<std::string> entrants);

/// Works the winners out again, and throws an Error if they are not those that the export names.
void print_exported_draw(const Invocation& call, const Draw& told);

} // namespace breath
