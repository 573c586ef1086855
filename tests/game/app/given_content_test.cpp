#include "data/content/content_files.hpp"
#include "game/test_session.hpp"
#include "game/two_players.hpp"
#include "support/catch.hpp"

#include <SDL.h>

namespace breath {

TEST_CASE("The game plays on the content that it is given") {
    Content content = load_content(fixture("content"));

    SECTION("in its flags and the Journey") {
        content.difficulties.front().id = "made_up";
        TestSession session{{"--scene", "journey", "--difficulty", "made_up"}, InputMethod::keyboard, content};
        CHECK(session.run().content == &content);
        CHECK(session.run().setup.difficulty == &content.difficulties.front());
    }
    SECTION("in the draft") {
        content.breath.draft_picks = 1;
        TestSession session{{"--scene", "party"}, InputMethod::keyboard, content};
        session.choose("party.duel");
        join_two_players(session, InputMethod::keyboard);
        session.tap_key(SDL_SCANCODE_RETURN);
        session.driver().wait(2);
        session.tap_key(SDL_SCANCODE_SPACE);
        session.driver().wait(3);
        CHECK(session.scene() == "duel");
    }
}

} // namespace breath
