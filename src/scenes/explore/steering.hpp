#pragma once

#include <optional>
#include <vector>

#include "engine/input/input.hpp"
#include "journey/map/map.hpp"

namespace breath {

/// Turns keys and stick into the next step. Two directions held together alternate, the hero sidesteps
/// corners, and a tap during a step is buffered for the next.
class Steering {
public:
    explicit Steering(const Input& input) : input_(input) {}

    void press(Action direction);
    /// Clears all input, so that it takes a new press to move.
    void clear();

    /// The heading that the player wants now. It is a blocked one only if no wanted heading is open.
    std::optional<Heading> next(const Map& map);

private:
    std::vector<Heading> held();

    const Input& input_;
    /// The directions being held, the newest last.
    std::vector<Action> pressed_;
    std::optional<Heading> tapped_;
    std::optional<Heading> last_;
};

} // namespace breath
