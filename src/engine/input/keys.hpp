#pragma once

#include "base/bindings.hpp"
#include "engine/input/event.hpp"

#include <optional>

namespace breath {

/// Whether the key is used for typing: it makes a character, or changes what another key makes.
bool is_text_key(int scancode);

/// While the player types, Enter, Escape, Backspace and Delete work as in any text box, whatever they are bound to, and
/// no key that is used for typing is an action.
std::optional<Press> key_press(const Bindings& bindings, int scancode, bool typing);

/// The fixed key for that action in a text box, if there is one.
std::optional<int> typing_key(Action action);

/// The SDL modifiers that are held, except those whose keys are bound to actions, as on many arcade panels.
unsigned free_modifiers(const Bindings& bindings, unsigned held);

} // namespace breath
