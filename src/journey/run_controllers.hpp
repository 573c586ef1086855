#pragma once

#include <memory>
#include <vector>

#include "journey/commands.hpp"
#include "journey/controller.hpp"

namespace breath {

class Bot;

using RunController = Controller<Run, Command>;

/// Shows the bot only what a player could see.
std::unique_ptr<RunController> bot_controller(std::shared_ptr<Bot> bot);

/// Gives recorded commands in order, up to the first that the run does not allow.
class ReplayController : public RunController {
public:
    explicit ReplayController(std::vector<Command> commands) : commands_(std::move(commands)) {}

    std::optional<Command> next(const Run& run) override;
    void on_played() override { ++played_; }

    std::size_t played() const { return played_; }
    std::size_t size() const { return commands_.size(); }
    /// Whether it was asked for a command, and had none.
    bool ran_out() const { return ran_out_; }

private:
    std::vector<Command> commands_;
    std::size_t played_ = 0;
    bool ran_out_ = false;
};

} // namespace breath
