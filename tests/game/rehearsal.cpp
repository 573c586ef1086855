#include "game/rehearsal.hpp"

#include <stdexcept>
#include <utility>

namespace breath {
namespace {

constexpr int max_rehearsals = 40;

class RehearsedBot : public Bot {
public:
    explicit RehearsedBot(std::vector<Command> commands) : commands_(std::move(commands)) {}

    Command decide(const Run& /*seen*/) override { return commands_.at(next_++); }

private:
    std::vector<Command> commands_;
    std::size_t next_ = 0;
};

} // namespace

std::unique_ptr<Bot> rehearsed_bot(const Run& run, Ending ending) {
    for (int attempt = 0; attempt < max_rehearsals; ++attempt) {
        const auto careless = passive_bot(Random{static_cast<std::uint64_t>(attempt)});
        const auto careful = planner_bot();
        Run copy = run;
        std::vector<Command> commands;
        while (!copy.over()) {
            // The planner would repeat itself, so each attempt at a win starts with a longer stretch of careless play.
            Bot& bot = ending == Ending::lost || std::ssize(commands) < 5L * attempt ? *careless : *careful;
            apply_command(copy, commands.emplace_back(bot.decide(as_seen(copy))));
        }
        if ((copy.phase == Phase::won) == (ending == Ending::won)) {
            return std::make_unique<RehearsedBot>(std::move(commands));
        }
    }
    throw std::runtime_error{"no rehearsal of this run had the wanted ending"};
}

} // namespace breath
