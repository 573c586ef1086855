#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "journey/commands.hpp"

namespace breath {

/// Far more than any run takes.
inline constexpr std::size_t max_commands = 100'000;

/// Space-separated words, such as "R5 U blow:60 keep:1:0 go". A walk is U, D, L or R, with a count if it repeats.
std::string to_text(std::span<const Command> commands);

/// Returns nothing if a word is not a command, or there are too many. It does not check that they can be played.
std::optional<std::vector<Command>> parse_commands(std::string_view text);

} // namespace breath
