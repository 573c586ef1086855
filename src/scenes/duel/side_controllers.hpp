#pragma once

#include "journey/controller.hpp"
#include "session/duel_setup.hpp"

#include <array>
#include <memory>

namespace breath {

/// One for each side of a duel.
template <typename State, typename Choice>
using SideControllers = std::array<std::unique_ptr<Controller<State, Choice>>, 2>;

/// Side 0 is a person. Side 1 is another person, or a bot that `computer` drives.
template <typename State, typename Choice>
SideControllers<State, Choice> side_controllers(Opponent opponent, Choice (*computer)(const State&)) {
    using Person = PersonController<State, Choice>;
    if (opponent == Opponent::computer) {
        return {std::make_unique<Person>(), std::make_unique<BotController<State, Choice>>(computer)};
    }
    return {std::make_unique<Person>(), std::make_unique<Person>()};
}

} // namespace breath
