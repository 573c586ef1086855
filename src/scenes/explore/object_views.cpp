#include "scenes/explore/object_views.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "journey/formulas.hpp"
#include "journey/map/creatures.hpp"
#include "scenes/common/numbers.hpp"
#include "scenes/common/tooltips.hpp"
#include "scenes/explore/tiling.hpp"

namespace breath {
namespace {

constexpr double creature_step_seconds = 0.24;
constexpr int item_height = 15;

bool looks_the_same(const MapObject& a, const MapObject& b) {
    return a.spent == b.spent && a.item == b.item;
}

int top_of(const Stage& stage, Entity entity) {
    return stage.world().find<Sprite>(entity)->clip->frames.front().offset.y;
}

} // namespace

std::string encounter_clip(const Encounter& encounter) {
    return encounter.shrine ? "shrine" : "meet/" + encounter.id;
}

ObjectViews::ObjectViews(Engine& engine, Stage& stage, const Atlas& objects, const LoadoutArt& loadout_art,
                         const Run& run)
    : engine_(engine), stage_(stage), objects_(objects), loadout_art_(loadout_art), views_(run.map.objects.size()) {
    for (std::size_t index = 0; index < views_.size(); ++index) {
        if (const Foe* foe = run.map.objects[index].foe) {
            views_[index].creature = engine.atlases.load(foe->id + "_map");
        }
    }
    follow(run);
}

void ObjectViews::follow(const Run& run) {
    for (std::size_t index = 0; index < views_.size(); ++index) {
        View& view = views_[index];
        const MapObject& object = run.map.objects[index];
        const bool seen = run.map.seen(object.at);
        if (view.shown && (!seen || !looks_the_same(*view.shown, object))) {
            for (const Entity entity : std::exchange(view.entities, {})) {
                stage_.world().destroy(entity);
            }
            view.shown.reset();
        }
        if (!seen) {
            continue;
        }
        if (!view.shown) {
            add_entities(view, object);
        } else if (view.shown->at != object.at) {
            const Entity creature = view.entities.front();
            stage_.send(creature, {{feet_position(object.at), creature_step_seconds}});
            stage_.play(creature, view.creature->clip("walk"));
            auto& flip = stage_.world().get<Sprite>(creature).flip;
            flip = object.at.x == view.shown->at.x ? flip : object.at.x < view.shown->at.x;
        }
        view.shown = object;
        view.gain = object.item != nullptr ? tally_gain(run, *object.item, best_slot(run, *object.item)) : 0;
        const bool chasing = object.kind == MapObject::Kind::creature && !object.spent && gives_chase(run.map, object);
        if (chasing && !std::exchange(view.chasing, true)) {
            engine_.audio.play("alert");
        }
        view.chasing = chasing;
    }
}

void ObjectViews::settle() {
    for (const View& view : views_) {
        if (view.creature && !view.entities.empty() && !stage_.travelling(view.entities.front())) {
            stage_.world().get<Sprite>(view.entities.front()).clip = &view.creature->clip("idle");
        }
    }
}

void ObjectViews::add_entities(View& view, const MapObject& object) {
    const Point feet = feet_position(object.at);
    const auto add = [&](const Clip& clip, Point at, std::optional<int> depth = std::nullopt) {
        view.entities.push_back(stage_.add_actor(clip, {at, depth}));
    };
    if (object.kind == MapObject::Kind::item) {
        // Drawn under anyone who stands on the cell.
        add(objects_.clip("pedestal"), feet + Point{0, 3}, feet.y - 3);
    }
    if (object.spent) {
        if (object.kind == MapObject::Kind::encounter && object.encounter->shrine) {
            add(objects_.clip("shrine_spent"), feet);
        }
        return;
    }
    switch (object.kind) {
    case MapObject::Kind::item:
        add(objects_.clip("pedestal_glow"), feet + Point{0, 3}, feet.y - 2);
        add(loadout_art_.icon(*object.item), feet - Point{0, item_height}, feet.y - 1);
        break;
    case MapObject::Kind::oil:
        add(objects_.clip("oil"), feet);
        break;
    case MapObject::Kind::encounter:
        add(objects_.clip(encounter_clip(*object.encounter)), feet);
        break;
    case MapObject::Kind::creature:
        add(view.creature->clip("idle"), feet);
        break;
    }
}

void ObjectViews::draw_signs(Canvas& canvas, const Run& run, Point camera) const {
    for (const View& view : views_) {
        if (!view.shown || view.shown->spent) {
            continue;
        }
        const MapObject& object = *view.shown;
        const Entity entity = view.entities.front();
        const Point feet = stage_.place_of(entity).rounded() - camera;
        if (object.kind == MapObject::Kind::item && screen.inset(20).contains(feet - Point{0, 20})) {
            const Point badge = feet - Point{0, item_height + 24};
            canvas.sprite(engine_.kit("badge_lit"), badge);
            canvas.text(std::to_string(object.item->base), badge - Point{0, 3},
                        styles::bold.in(colours::white).centred());
            if (object.at != run.map.hero) {
                draw_tag(engine_, with_sign(engine_.strings, view.gain), feet + Point{0, 1},
                         styles::bold.in(view.gain > 0 ? colours::lime : colours::silver), 60);
            }
        } else if (object.kind == MapObject::Kind::encounter || view.chasing) {
            canvas.sprite(objects_.clip(view.chasing ? "alert" : "question"),
                          feet + Point{0, top_of(stage_, entity) - 8});
        }
    }
}

} // namespace breath
