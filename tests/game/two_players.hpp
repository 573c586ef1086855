#pragma once

#include "game/test_session.hpp"

namespace breath {

/// On the joining screen, two players join and take the fighters offered: on pads 1 and 2, or on the keyboard's halves.
void join_two_players(TestSession& session, InputMethod method);

/// Holds confirm for as long as it takes to end a duel between two people.
void hold_to_end(TestSession& session);

/// Skips such a duel by the Classic rules, and waits for the menu that follows it.
void skip_duel_of_two(TestSession& session);

} // namespace breath
