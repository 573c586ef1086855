#pragma once

#include <memory>

#include "journey/commands.hpp"

namespace breath {

/// Plays one run. It sees only what `as_seen` returns.
class Bot {
public:
    virtual ~Bot() = default;
    virtual Command decide(const Run& seen) = 0;
};

enum class BotKind { passive, greedy, planner };
inline constexpr std::array<std::string_view, 3> bot_names{"passive", "greedy", "planner"};

/// Never blows, and picks at random.
std::unique_ptr<Bot> passive_bot(Random random);
/// Takes what is best right now.
std::unique_ptr<Bot> greedy_bot();
/// Saves breath for the rounds that matter, and picks items for the duels to come as well as for the tally.
std::unique_ptr<Bot> planner_bot();

} // namespace breath
