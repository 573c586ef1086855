#include "engine/error_box.hpp"
#include "engine/platform.hpp"
#include "game/test_session.hpp"
#include "support/catch.hpp"

#include <SDL.h>

namespace breath {
namespace {

void queue_key(SDL_Keycode key, bool repeated = false) {
    SDL_Event event{};
    event.type = SDL_KEYDOWN;
    event.key.keysym.sym = key;
    event.key.repeat = repeated ? 1 : 0;
    SDL_PushEvent(&event);
}

int keys_queued() {
    return SDL_PeepEvents(nullptr, 0, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_KEYDOWN);
}

TEST_CASE("The plain box outlasts a screenshot and a held key, and closes on Enter or Esc") {
    use_dummy_devices();
    const Platform platform;
    queue_key(SDLK_PRINTSCREEN);
    queue_key(SDLK_RETURN, true);
    queue_key(GENERATE(SDLK_RETURN, SDLK_KP_ENTER, SDLK_ESCAPE));
    queue_key(SDLK_a);

    show_plain_box("Breath of Fantasy", "logo.png is broken");

    CHECK(keys_queued() == 1);
}

TEST_CASE("A failure's text is broken at spaces, and a long path stays whole") {
    CHECK(broken_into_lines("a bb ccc", 8) == "a bb ccc");
    CHECK(broken_into_lines("a bb ccc /a/long/path d e", 4) == "a bb\nccc\n/a/long/path\nd e");
}

} // namespace
} // namespace breath
