#pragma once

#include "journey/bots/bot.hpp"

namespace breath {

/// Gives the commands of that line of recorded_runs.txt, one after another. A test whose outcome depends on the moves
/// plays these, so that a change to the real bots cannot fail it. It throws if the run does not allow the next one.
std::shared_ptr<Bot> recorded_run(std::string_view name);

} // namespace breath
