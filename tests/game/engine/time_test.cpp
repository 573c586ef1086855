#include "engine/fixed_step.hpp"
#include "engine/timeline.hpp"
#include "support/catch.hpp"

namespace breath {

using namespace std::chrono_literals;

TEST_CASE("Ten seconds are 600 steps at any refresh rate") {
    const int hertz = GENERATE(30, 59, 60, 144, 240);
    FixedStep pace;
    int steps = 0;
    std::chrono::nanoseconds last{};
    for (int frame = 1; frame <= 10 * hertz; ++frame) {
        const std::chrono::nanoseconds now = std::chrono::nanoseconds{1s} * frame / hertz;
        steps += pace.advance(now - last);
        last = now;
    }
    CHECK(steps == 600);
}

TEST_CASE("A clock that jumps does not make the game race") {
    FixedStep pace;
    CHECK(pace.advance(8h) == 15);
    CHECK(pace.advance(-1h) == 0);
    CHECK(pace.until_next_step() == 17ms);
}

TEST_CASE("A timeline runs its cues in order, and carries spare time over") {
    Timeline timeline;
    std::vector<double> seen;
    timeline.wait(1).over(2, [&](double gone) { seen.push_back(gone); }).then([&] {
        timeline.then([&] { seen.push_back(-1); });
    });
    timeline.advance(0.5);
    CHECK(seen.empty());
    timeline.advance(1);
    timeline.advance(5);
    CHECK(seen == std::vector{0.25, 1.0, -1.0});
    CHECK(timeline.idle());
}

} // namespace breath
