#include "engine/fixed_step.hpp"
#include "engine/timeline.hpp"
#include "game/test_session.hpp"
#include "scenes/duel/arena.hpp"
#include "scenes/duel/band_style.hpp"
#include "support/catch.hpp"

namespace breath {

TEST_CASE("A blow is held on its frame of impact") {
    TestSession session{{}};
    Engine& engine = session.game().engine();
    const SharedAtlas effects = engine.atlases.load("effects");
    Stage stage{engine.atlases.load("stage_arena")};
    Arena arena{engine, stage, *effects, {{{.character = "bento"}, {.character = "boitata"}}}};
    for (const int attacker : {0, 1}) {
        for (const Band band : {Band::normal, Band::lucky, Band::critical}) {
            const Clip& attack = arena.atlas(attacker).clip(style_of(band).id);
            const Frame* held = nullptr;
            Timeline timeline;
            arena.perform(timeline, {.attacker = attacker, .band = band, .damage = 1, .energy_left = 1}, [&] {
                for (const auto& [entity, animation] : stage.world().all<Animation>()) {
                    if (stage.world().get<Sprite>(entity).clip == &attack) {
                        held = &attack.frame_at(animation.time);
                    }
                }
            });
            while (!timeline.idle()) {
                timeline.advance(step_seconds);
                stage.advance(step_seconds);
            }
            CHECK(held == &attack.frames.at(attack.impact));
        }
    }
}

} // namespace breath
