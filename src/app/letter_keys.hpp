#pragma once

#include <optional>

union SDL_Event;

namespace breath {

class Bindings;

/// The text event for a press of a key from A to Z. A key that confirms stays a key, since on an arcade panel it may be
/// the only button.
std::optional<SDL_Event> as_typed_letter(const SDL_Event& event, const Bindings& bindings);

} // namespace breath
