#include "scenes/campfire/camp.hpp"

#include "base/short_names.hpp"
#include "engine/engine.hpp"
#include "scenes/common/particles.hpp"

#include <numeric>
#include <utility>

namespace breath {
namespace {

constexpr Point toasting_fire{578, 312};
constexpr std::array<Point, 4> toasting_spots{{{542, 300}, {614, 300}, {532, 336}, {618, 338}}};
constexpr Point behind_toasters{578, 284};
constexpr Point way_home{680, 286};
constexpr Point winner_place{246, 296};
constexpr Point out_of_sight{-100, 0};
constexpr double walking_speed = 140;

/// Indexed by the angle from straight behind the fire, in steps of 45 degrees.
constexpr std::array views{"front", "front_side", "side", "back_side", "back"};

/// The path from a seat to the right-hand side of the ring, passing behind the other children.
std::vector<Vector> path_around_ring(double from_degrees) {
    constexpr double outside = 1.24;
    constexpr double stride_degrees = 25;
    const double start = std::remainder(from_degrees, 360);
    const int strides = static_cast<int>(std::abs(start) / stride_degrees);
    std::vector<Vector> path;
    path.reserve(strides);
    for (int stride = 1; stride <= strides; ++stride) {
        path.push_back(Ring::on_ground(start - std::copysign(stride * stride_degrees, start), outside));
    }
    return path;
}

} // namespace

Camp::Camp(Engine& engine, Stage& stage, const Atlas& effects, std::vector<Camper> campers)
    : stage_(stage), effects_(effects), audio_(engine.audio), wardrobe_(engine.atlases), campers_(std::move(campers)),
      short_names_(short_names_of(campers_)), ring_(static_cast<int>(campers_.size())), seated_(campers_.size()),
      marker_(stage.add_actor(effects.clip("ring_marker"), {out_of_sight, depths::on_ground})) {
    std::iota(seated_.begin(), seated_.end(), 0);
    for (const int child : seated_) {
        const Entity entity = entities_.emplace_back(stage_.add_actor(far_sprite(child), {}));
        // Offset the idle animations, so that neighbours do not breathe or blink in sync.
        stage_.world().get<Animation>(entity).time = stage_.cosmetic_rng().between(0, 5);
    }
    advance();
}

const Clip& Camp::clip(int child, std::string_view name) const {
    return wardrobe_.clip(camper(child).look, name);
}

Point Camp::head(int child) const {
    return feet(child) + Point{0, clip(child, "sit_front").point("head").y};
}

void Camp::get_up(int child) {
    leave_seat(child);
    stage_.play(entities_.at(child), clip(child, "rise"));
    audio_.play("groan");
}

void Camp::walk_to_marshmallows(int child) {
    const Point from = feet(child);
    std::vector<Vector> path = path_around_ring(ring_.seat(child).degrees);
    const Vector spot = take_toasting_spot(child);
    if (spot.x > toasting_fire.x) {
        path.emplace_back(behind_toasters);
    }
    path.push_back(spot);
    stage_.add_effect(effects_.clip("poof"), from, from.y - 1);
    walk(child, path);
}

void Camp::skip_to_marshmallows(int child) {
    std::erase(seated_, child);
    if (std::find(toasting_.begin(), toasting_.end(), child) == toasting_.end()) {
        stage_.world().get<Position>(entities_.at(child)).at = take_toasting_spot(child);
        walking_.push_back(child);
    }
    // Finish every walk at once, including that of a child who has just given up a spot and is leaving.
    for (const int walker : walking_) {
        if (const auto* trip = stage_.world().find<Travel>(entities_.at(walker))) {
            stage_.send(entities_.at(walker), {{trip->legs.back().to}});
        }
    }
}

void Camp::cheer(int child) {
    leave_seat(child);
    counted_.reset();
    stage_.add_effect(effects_.clip("poof"), feet(child));
    stage_.play(entities_.at(child), clip(child, "cheer"));
    stage_.send(entities_.at(child), {{winner_place, 0.5, ease_in_out, 30}});
}

void Camp::advance() {
    for (const int child : seated_) {
        seat_child(child);
    }
    stage_.world().get<Position>(marker_).at = counted_ ? feet(*counted_) : out_of_sight;
    std::erase_if(walking_, [this](int child) { return follow_walker(child); });
    free_unworn_looks();
}

void Camp::leave_seat(int child) {
    std::erase(seated_, child);
    const Clip& rise = clip(child, "rise");
    if (rise.points.contains("stump")) {
        const Point at = feet(child) + rise.point("stump");
        stage_.world().set(stage_.add_actor(wardrobe_.prop("stump"), {at, at.y - 1}), Lifetime{rise.seconds()});
    }
    stage_.world().set(entities_.at(child), Shadow{&wardrobe_.prop("shadow")});
}

void Camp::seat_child(int child) {
    const Seat seat = ring_.seat(child);
    stage_.world().get<Position>(entities_.at(child)).at = seat.at;
    if (seat.far_off) {
        show(child, far_sprite(child), false);
        return;
    }
    const double from_behind = std::abs(std::remainder(seat.degrees - 90, 360));
    const std::string pose = child == counted_ ? "count_" : "sit_";
    const int view = nearest(from_behind / 45);
    // Front and back views are never flipped, or a child would seem to twitch while passing the middle.
    const bool square_on = view == 0 || view == 4;
    show(child, clip(child, pose + views.at(view)), !square_on && seat.at.x > Ring::centre.x);
}

bool Camp::follow_walker(int child) {
    if (stage_.travelling(entities_.at(child))) {
        show(child, clip(child, "walk"), false);
        return false;
    }
    // A child who has gone home is off screen, so use the sprite that is always loaded.
    show(child, feet(child) == way_home ? far_sprite(child) : clip(child, "toast"), feet(child).x > toasting_fire.x);
    return true;
}

void Camp::free_unworn_looks() {
    std::set<const Atlas*> worn;
    for (const Entity entity : entities_) {
        worn.insert(stage_.world().get<Sprite>(entity).clip->atlas);
    }
    wardrobe_.keep_only(worn);
}

/// Changes the clip without restarting the animation's time.
void Camp::show(int child, const Clip& pose, bool flip) {
    stage_.world().set(entities_.at(child), Sprite{&pose, flip});
}

Vector Camp::take_toasting_spot(int child) {
    if (toasting_.size() == toasting_spots.size()) {
        walk(toasting_.front(), {way_home});
        toasting_.pop_front();
    }
    toasting_.push_back(child);
    return toasting_spots.at(arrivals_++ % toasting_spots.size());
}

void Camp::walk(int child, const std::vector<Vector>& path) {
    std::vector<Travel::Leg> legs;
    legs.reserve(path.size());
    Vector from = feet(child);
    for (const Vector& to : path) {
        legs.push_back({to, (to - std::exchange(from, to)).length() / walking_speed});
    }
    stage_.send(entities_.at(child), std::move(legs));
    walking_.push_back(child);
}

std::vector<std::string> short_names_of(const std::vector<Camper>& campers) {
    std::vector<std::string> names;
    names.reserve(campers.size());
    for (const Camper& camper : campers) {
        names.push_back(camper.child.name);
    }
    return short_names(names);
}

void add_camp_effects(Stage& stage, const Atlas& effects) {
    add_fire_sparks(stage, effects, Ring::centre - Point{0, 44}, 12);
    add_fire_sparks(stage, effects, toasting_fire - Point{0, 10}, 1.5);
    add_fireflies(stage, effects, {0, 200, 140, 140});
    add_fireflies(stage, effects, {500, 200, 140, 140});
    stage.warm_up();
}

} // namespace breath
