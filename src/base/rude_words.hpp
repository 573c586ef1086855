#pragma once

#include <string_view>

namespace breath {

// These check all of the game's languages, since a crowd may speak any of them.

/// Whether the text has a word of `rude.words`, whatever its case and accents, and even if it is spaced out or padded,
/// repeats letters or has digits for them. The text must be valid UTF-8.
bool is_rude(std::string_view text);

/// Initials are also checked against `rude.initials`, which has some that are real names too.
bool are_rude_initials(std::string_view initials);

} // namespace breath
