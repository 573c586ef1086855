#pragma once

#include "app/flags.hpp"
#include "scenes/common/router.hpp"
#include "session/player_session.hpp"

namespace breath {

/// Replaces the session's default set-ups with the values from the flags.
void apply_flags(const Flags& flags, PlayerSession& session, Notices& notices);

/// A mode starts at once if the flags give its data, and otherwise opens its set-up screen. The Journey starts a run.
Screen first_screen(const Flags& flags, PlayerSession& session, Notices& notices);

} // namespace breath
