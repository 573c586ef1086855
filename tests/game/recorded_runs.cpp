#include "game/recorded_runs.hpp"

#include "journey/command_text.hpp"
#include "support/source_folder.hpp"

#include <fstream>
#include <stdexcept>
#include <utility>

namespace breath {
namespace {

class RecordedBot : public Bot {
public:
    explicit RecordedBot(std::vector<Command> commands) : commands_(std::move(commands)) {}

    Command decide(const Run& seen) override {
        if (next_ == commands_.size() || !allows(seen, commands_[next_])) {
            throw std::runtime_error{"the recording ends or does not fit at command " + std::to_string(next_)};
        }
        return commands_[next_++];
    }

private:
    std::vector<Command> commands_;
    std::size_t next_ = 0;
};

} // namespace

std::shared_ptr<Bot> recorded_run(std::string_view name) {
    const std::string start = std::string{name} + ' ';
    std::ifstream file{source_folder() / "tests" / "game" / "recorded_runs.txt"};
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with(start)) {
            return std::make_shared<RecordedBot>(parse_commands(line.substr(start.size())).value());
        }
    }
    throw std::runtime_error{std::string{"no recorded run "}.append(name)};
}

} // namespace breath
