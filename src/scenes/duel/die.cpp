#include "scenes/duel/die.hpp"

#include "engine/engine.hpp"
#include "engine/timeline.hpp"
#include "engine/ui/decor.hpp"

namespace breath {
namespace {

constexpr int out_of_sight = -60;
constexpr double lift_seconds = 0.25;

/// It is thrown towards the middle of the screen, and comes back.
std::vector<Travel::Leg> bounces_at(Point place) {
    const int inward = place.x < screen.centre().x ? 1 : -1;
    return {{place + Point{26 * inward, 0}, 0.3, ease_none, 64},
            {place + Point{8 * inward, 0}, 0.16, ease_none, 18},
            {place, 0.08, ease_none, 4}};
}

} // namespace

Die::Die(Engine& engine, Stage& stage, Point place, int depth)
    : engine_(engine), stage_(stage), place_(place), atlas_(engine.atlases.load("die")),
      entity_(stage.add_actor(atlas_->clip("rest"), {place, depth})) {}

void Die::perform(Timeline& timeline, int roll) {
    const std::vector<Travel::Leg> bounces = bounces_at(place_);
    timeline.then([this, bounces] {
        face_.reset();
        stage_.play(entity_, atlas_->clip("tumble"));
        stage_.send(entity_, bounces);
        engine_.audio.play("die_roll");
    });
    timeline.wait(bounces[0].seconds + bounces[1].seconds).then([this] {
        stage_.play(entity_, atlas_->clip("settle"));
    });
    timeline.wait(atlas_->clip("settle").seconds() * 0.75).then([this, roll] {
        show(roll);
        engine_.audio.play("die_land");
    });
}

void Die::show(int number) {
    stage_.send(entity_, {{place_}});
    stage_.play(entity_, atlas_->clip("rest"));
    face_ = std::to_string(number);
}

void Die::tip(int number, int direction) {
    face_ = std::to_string(number);
    stage_.play(entity_, atlas_->clip("settle"), &atlas_->clip("rest"));
    stage_.send(entity_, {{place_ + Point{4 * direction, 0}, 0.05, ease_out, 3}, {place_, 0.12, ease_in_out}});
}

void Die::lift() {
    face_.reset();
    stage_.play(entity_, atlas_->clip("tumble"));
    stage_.send(entity_, {{Point{place_.x, out_of_sight}, lift_seconds, ease_in_out}});
}

void Die::remove() {
    face_.reset();
    stage_.world().get<Position>(entity_).at = Point{place_.x, out_of_sight};
}

void Die::draw_shadow(Canvas& canvas, Point camera) const {
    if (const Vector at = stage_.place_of(entity_); at.y > 0) {
        canvas.sprite(atlas_->clip("shadow"), Point{nearest(at.x), place_.y + 34} - camera);
    }
}

void Die::draw_number(Canvas& canvas, Point camera) const {
    if (face_) {
        const TextStyle style = face_->size() < 3 ? styles::numerals : styles::title;
        canvas.text(*face_, stage_.place_of(entity_).rounded() - camera - Point{0, capital_height(style.face) / 2},
                    style.centred());
    }
}

void Die::draw_face(Canvas& canvas) const {
    draw_number(canvas);
    draw_tag(engine_, engine_.strings("duel.die"), place_ + Point{0, 39}, styles::heading, 60);
}

} // namespace breath
