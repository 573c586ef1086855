#pragma once

#include "app/flags.hpp"
#include "scenes/common/router.hpp"
#include "session/player_session.hpp"

namespace breath {

/// Puts what the flags give in place of the session's usual set-ups.
void apply_flags(const Flags& flags, PlayerSession& session, Notices& notices);

/// A mode that has its data starts at once; one that has not opens on its set-up. The Journey starts a run.
Screen first_screen(const Flags& flags, PlayerSession& session, Notices& notices);

} // namespace breath
