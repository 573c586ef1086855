#include "game/two_players.hpp"

#include <SDL.h>

namespace breath {

void join_two_players(TestSession& session, InputMethod method) {
    for (const int player : {0, 0, 1, 1}) {
        method == InputMethod::pad ? session.tap_button(player + 1, SDL_CONTROLLER_BUTTON_A)
                                   : session.tap_key(player == 0 ? SDL_SCANCODE_SPACE : SDL_SCANCODE_RETURN);
    }
    session.driver().wait(1.8);
}

void hold_to_end(TestSession& session) {
    session.set(Action::confirm, true);
    session.driver().wait(2.3);
    session.set(Action::confirm, false);
}

void skip_duel_of_two(TestSession& session) {
    session.tap(Action::skip);
    hold_to_end(session);
    session.driver().wait(2.6);
}

} // namespace breath
