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

enum class BotKind { passive, greedy, reader, planner };
inline constexpr std::array<std::string_view, 4> bot_names{"passive", "greedy", "reader", "planner"};

/// Never blows, and picks at random.
std::unique_ptr<Bot> passive_bot(Random random);
/// Takes what is best right now.
std::unique_ptr<Bot> greedy_bot();
/// Goes by the figures that the screens print, with one fixed price for breath.
std::unique_ptr<Bot> reader_bot();
/// Saves breath for the rounds that matter, and builds for the duels to come. With a family, it builds round that one.
std::unique_ptr<Bot> planner_bot(const Family* family = nullptr);

} // namespace breath
