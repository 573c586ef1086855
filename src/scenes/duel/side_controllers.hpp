#pragma once

#include "journey/controller.hpp"
#include "session/duel_setup.hpp"

#include <array>
#include <memory>

namespace breath {

/// One for each side of a duel.
template <typename State, typename Choice>
using SideControllers = std::array<std::unique_ptr<Controller<State, Choice>>, 2>;

/// A person, against another or against `computer`.
template <typename State, typename Choice>
SideControllers<State, Choice> side_controllers(Opponent opponent, Choice (*computer)(const State&)) {
    using Person = PersonController<State, Choice>;
    if (opponent == Opponent::computer) {
        return {std::make_unique<Person>(), std::make_unique<BotController<State, Choice>>(computer)};
    }
    return {std::make_unique<Person>(), std::make_unique<Person>()};
}

} // namespace breath
