#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "journey/commands.hpp"

namespace breath {

/// Far more than any run takes.
inline constexpr std::size_t most_commands = 100'000;

/// Words with a space between, such as "R5 U blow:60 keep:1:0 go". A walk is U, D, L or R, and a count if it repeats.
std::string to_text(std::span<const Command> commands);

/// Nothing if some word is no command, or if there are too many. It does not check that they can be played.
std::optional<std::vector<Command>> parse_commands(std::string_view text);

} // namespace breath
