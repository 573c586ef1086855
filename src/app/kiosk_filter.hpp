#pragma once

union SDL_Event;

namespace breath {

/// Disposes of an event that would let a visitor out of the game, or at the host's files or clipboard, and says whether
/// it did. `commanding` is whether Ctrl or Cmd is held.
bool turn_away(const SDL_Event& event, bool commanding);

} // namespace breath
