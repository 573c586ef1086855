#include "engine/graphics/clip.hpp"
#include "engine/world/systems.hpp"
#include "support/catch.hpp"

namespace breath {
namespace {

const Clip blow{.frames = {{{0, 0, 10, 10}, {}, 0.25}, {{10, 0, 10, 10}, {}, 0.25}}, .loops = false, .impact = 1};
const Clip idle{.frames = {{{0, 10, 10, 10}, {}, 0.5}, {{10, 10, 10, 10}, {}, 0.5}}};

struct Scenery {
    World world;
    CosmeticRng cosmetic_rng;

    void advance(double seconds) { advance_world(world, cosmetic_rng, seconds); }
};

} // namespace

TEST_CASE("A clip loops or holds its last frame") {
    CHECK(idle.frame_at(1.25).source.x == 0);
    CHECK(blow.frame_at(1.25).source.x == 10);
    CHECK(blow.seconds_to_impact() == 0.25);
}

TEST_CASE_METHOD(Scenery, "An animation waits out a freeze, then changes to the next clip") {
    const Entity fighter = world.create(Sprite{&blow}, Animation{.next = &idle, .frozen_seconds = 0.25});
    advance(0.5);
    CHECK(world.get<Sprite>(fighter).clip == &blow);
    advance(0.25);
    CHECK(world.get<Sprite>(fighter).clip == &idle);
}

TEST_CASE_METHOD(Scenery, "A travelling entity passes each stop, and ends exactly at the last") {
    const Entity walker = world.create(Position{}, Travel{{}, {{Point{10, 0}, 1}, {Point{10, 20}, 1, ease_none, 4}}});
    advance(1.5);
    CHECK(world.get<Position>(walker).at.rounded() == Point{10, 6});
    advance(9);
    CHECK(world.get<Position>(walker).at.rounded() == Point{10, 20});
    CHECK(world.find<Travel>(walker) == nullptr);
}

TEST_CASE_METHOD(Scenery, "A cloud that leaves the screen wraps around") {
    const Entity cloud = world.create(Position{Point{635, 0}}, Sprite{&idle}, Motion{{8, 0}, 0, true});
    advance(1);
    CHECK(world.get<Position>(cloud).at.x == -7);
}

TEST_CASE_METHOD(Scenery, "Particles expire as fast as they are emitted") {
    world.create(Position{}, Emitter{{.clip = &blow}, 8});
    for (int step = 0; step < 1000; ++step) {
        advance(0.125);
    }
    CHECK(world.all<Sprite>().size() == 4);
}

} // namespace breath
