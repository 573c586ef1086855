#include "game/monkey.hpp"
#include "support/catch.hpp"

namespace breath {

// A missing string, clip or sound throws, so wandering at random also checks that the scenes find all they ask for.
TEST_CASE("Random input breaks no scene, and always leaves a way out", "[short-monkey]") {
    const int seed = GENERATE(range(0, monkey_starts));
    CAPTURE(seed);
    CHECK(monkey_run(seed, 1'000).dead_end.empty());
}

} // namespace breath
