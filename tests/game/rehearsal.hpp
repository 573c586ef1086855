#pragma once

#include "journey/bots/bot.hpp"

namespace breath {

enum class Ending { won, lost };

/// A bot that takes this very run to that ending. It finds its commands by playing copies of the run beforehand, so a
/// test whose outcome matters survives a change to the rules, the maps or the bots. Throws if it finds none.
std::unique_ptr<Bot> rehearsed_bot(const Run& run, Ending ending);

} // namespace breath
