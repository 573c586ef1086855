#include "journey/run_controllers.hpp"

#include "journey/bots/bot.hpp"

namespace breath {

std::unique_ptr<RunController> bot_controller(std::shared_ptr<Bot> bot) {
    return std::make_unique<BotController<Run, Command>>(
        [player = std::move(bot)](const Run& run) { return player->decide(as_seen(run)); });
}

std::optional<Command> ReplayController::next(const Run& run) {
    ran_out_ = played_ >= commands_.size() || !allows(run, commands_[played_]);
    return ran_out_ ? std::nullopt : std::optional{commands_[played_]};
}

} // namespace breath
