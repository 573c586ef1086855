#pragma once

#include <string>

union SDL_Event;

namespace breath {

class Input;

/// Turns the keys A to Z into text, for initials. An arcade panel may be wired to such keys, so one that confirms or
/// goes back stays a key. So does a direction on the half of the keyboard that is in use, until another letter shows
/// that the player is typing.
class LetterKeys {
public:
    /// The text event for that key, or else the event itself.
    SDL_Event read(const SDL_Event& event, const Input& input);
    void reset() { steered_.clear(); }

private:
    /// The latest letters in a row that were taken for directions. They may turn out to be the first initials.
    std::string steered_;
};

} // namespace breath
