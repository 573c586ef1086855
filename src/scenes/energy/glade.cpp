#include "scenes/energy/glade.hpp"

#include "scenes/common/particles.hpp"

namespace breath {
namespace {

constexpr Point hero_place{62, 338};
constexpr Point flames{128, 318};

} // namespace

Entity populate_glade(Stage& stage, const Atlas& effects, const Atlas& hero) {
    const Entity entity = stage.add_actor(hero.clip("idle"), {hero_place});
    stage.world().set(entity, Shadow{&hero.clip("shadow")});
    add_fireflies(stage, effects, {0, 150, screen.width, 190});
    add_fire_sparks(stage, effects, flames, 3);
    stage.warm_up();
    return entity;
}

} // namespace breath
