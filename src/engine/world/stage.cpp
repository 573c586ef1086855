#include "engine/world/stage.hpp"

#include "engine/graphics/canvas.hpp"
#include "engine/world/systems.hpp"

#include <limits>

namespace breath {
namespace {

constexpr double shake_fade_per_second = 12;
constexpr double floating_text_rise = 16;
constexpr int farthest = std::numeric_limits<int>::min();
constexpr int closest = std::numeric_limits<int>::max();

} // namespace

Stage::Stage(SharedAtlas backdrop) {
    add_backdrop(std::move(backdrop));
}

void Stage::add_backdrop(SharedAtlas backdrop) {
    for (const Prop& prop : backdrops_.emplace_back(std::move(backdrop))->props()) {
        const Entity entity = add_actor(*prop.clip, {prop.at, prop.depth}, prop.flip);
        world_.get<Animation>(entity).time = prop.head_start;
        if (prop.drift != 0) {
            world_.set(entity, Motion{.velocity = {prop.drift, 0}, .wraps = true});
        }
    }
}

Entity Stage::add_actor(const Clip& clip, const Position& position, bool flip) {
    return world_.create(position, Sprite{&clip, flip}, Animation{});
}

void Stage::play(Entity actor, const Clip& clip, const Clip* next) {
    world_.get<Sprite>(actor).clip = &clip;
    world_.set(actor, Animation{.next = next});
}

void Stage::send(Entity actor, std::vector<Travel::Leg> legs) {
    world_.set(actor, Travel{place_of(actor), std::move(legs)});
}

void Stage::add_effect(const Clip& clip, Vector at, int depth, bool flip) {
    world_.set(add_actor(clip, {at, depth}, flip), Lifetime{clip.seconds()});
}

void Stage::add_flash(const Clip& clip, Vector at, int depth) {
    if (comfort().flashes) {
        add_effect(clip, at, depth);
    }
}

void Stage::burst(const Particles& particles, Vector at, int count) {
    for (int particle = 0; particle < count; ++particle) {
        spawn_particle(world_, cosmetic_rng_, particles, at);
    }
}

Entity Stage::add_emitter(const Particles& particles, double per_second, Vector at) {
    return world_.create(Position{at}, Emitter{particles, per_second});
}

void Stage::float_text(std::string text, const TextStyle& style, Vector at, double seconds) {
    const Entity label =
        world_.create(Position{at, depths::over_panels}, Label{std::move(text), style.centred()}, Lifetime{seconds});
    const Vector top = at - Vector{0, floating_text_rise};
    if (comfort().reduced_motion) {
        world_.get<Position>(label).at = top;
    } else {
        send(label, {{top, seconds, ease_out}});
    }
}

void Stage::shake(double pixels) {
    shake_ = std::max(shake_, pixels);
}

void Stage::advance(double seconds) {
    advance_world(world_, cosmetic_rng_, seconds, comfort());
    shake_ = approach(shake_, 0, shake_fade_per_second * seconds);
    shake_offset_ = Vector{cosmetic_rng_.between(-shake_, shake_), cosmetic_rng_.between(-shake_, shake_)}.rounded();
}

void Stage::warm_up() {
    for (int step = 0; step < 30; ++step) {
        advance(0.1);
    }
}

void Stage::draw(Canvas& canvas) const {
    draw_behind_actors(canvas);
    draw_actors(canvas);
}

void Stage::draw_behind_actors(Canvas& canvas) const {
    if (shake_offset() != Point{}) {
        // The backdrop is no larger than the screen, so an unshaken copy fills the edge that the shake exposes.
        draw_world(world_, canvas, farthest, depths::on_ground, Point{} - camera_, comfort());
    }
    draw_world(world_, canvas, farthest, depths::on_ground, shake_offset() - camera_, comfort());
}

void Stage::draw_actors(Canvas& canvas) const {
    canvas.count_entities(static_cast<int>(world_.all<Position>().size()));
    draw_world(world_, canvas, depths::on_ground, depths::over_panels, shake_offset() - camera_, comfort());
}

void Stage::draw_over_panels(Canvas& canvas) const {
    draw_world(world_, canvas, depths::over_panels, closest, Point{} - camera_, comfort());
}

} // namespace breath
