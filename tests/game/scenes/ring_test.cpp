#include "scenes/campfire/count_pace.hpp"
#include "scenes/campfire/ring.hpp"
#include "support/catch.hpp"

namespace breath {
namespace {

/// Positive when going from one place to the other turns anticlockwise round the fire, on a screen whose y grows down.
double anticlockwise_turn(Vector from, Vector to) {
    const Vector start = from - Ring::centre;
    const Vector end = to - Ring::centre;
    return start.y * end.x - start.x * end.y;
}

} // namespace

TEST_CASE("Children sit anticlockwise in order of entry") {
    const int count = GENERATE(3, 8, 16);
    const Ring ring{count};
    for (int child = 0; child < count; ++child) {
        CHECK(anticlockwise_turn(ring.seat(child).at, ring.seat((child + 1) % count).at) > 0);
    }
}

TEST_CASE("A positive rotation is anticlockwise") {
    Ring ring{5};
    const Vector before = ring.seat(0).at;
    ring.rotate(0.05);
    CHECK(anticlockwise_turn(before, ring.seat(0).at) > 0);
}

TEST_CASE("A crowded ring brings the counted child to the front, and all stay on screen") {
    const int count = GENERATE(17, 40, 100);
    Ring ring{count};
    ring.face(6, 7, 1);
    CHECK(ring.seat(7).at.rounded().x == Ring::centre.x);
    CHECK(ring.seat(8).at.x > Ring::centre.x);
    int full_size = 0;
    for (int child = 0; child < count; ++child) {
        CHECK(screen.contains(ring.seat(child).at.rounded()));
        full_size += ring.seat(child).far_off ? 0 : 1;
    }
    CHECK(full_size == 13);
}

TEST_CASE("Every count says its numbers in order, lands on its seat, and can be followed by eye") {
    const int seated = GENERATE(2, 7, 16, 17, 33, 100);
    for (int token = 1; token <= 500; ++token) {
        const int frames = nearest(count_seconds(token) * 60);
        CountMoment last = count_moment(token, seated, 0);
        int jumps = 0;
        bool in_order = last.number == 1;
        for (int frame = 1; frame <= frames; ++frame) {
            const CountMoment now = count_moment(token, seated, 1.0 * frame / frames);
            in_order = in_order && now.number >= last.number && now.seats >= last.seats;
            jumps += now.seats - last.seats > 0.35 ? 1 : 0;
            last = now;
        }
        CAPTURE(seated, token);
        REQUIRE(in_order);
        REQUIRE(jumps <= (seated <= 17 ? 0 : 1));
        REQUIRE(last.number == token);
        REQUIRE(std::fmod(last.seats, seated) == token % seated);
    }
}

TEST_CASE("The ring closes without a jump") {
    const int count = GENERATE(2, 5, 16);
    const int leaver = GENERATE(0, 1);
    Ring ring{count};
    for (int step = 99; step >= 0; --step) {
        const Vector before = ring.seat(1 - leaver).at;
        ring.set_presence(leaver, step / 100.0);
        REQUIRE((ring.seat(1 - leaver).at - before).length() < 4);
    }
}

} // namespace breath
