#pragma once

#include "engine/world/stage.hpp"
#include "scenes/campfire/ring.hpp"
#include "scenes/campfire/wardrobe.hpp"

#include <deque>
#include <optional>

namespace breath {

class Audio;
struct Engine;

/// The children on the camp's stage: seated in the ring, walking off, toasting marshmallows or cheering.
class Camp {
public:
    /// How many children the screen has room for.
    static constexpr std::size_t capacity = 100;

    Camp(Engine& engine, Stage& stage, const Atlas& effects, std::vector<Camper> campers);

    Ring& ring() { return ring_; }
    const Ring& ring() const { return ring_; }
    const Camper& camper(int child) const { return campers_.at(child); }
    /// The shortest name that no other child of this circle has.
    const std::string& short_name(int child) const { return short_names_.at(child); }
    void set_short_name(int child, std::string name) { short_names_.at(child) = std::move(name); }
    /// A clip of a mixed look may be freed by the next `advance`, unless the child wears it.
    const Clip& clip(int child, std::string_view name) const;
    // These two are always loaded.
    const Clip& face(int child) const { return wardrobe_.face(camper(child).look); }
    const Clip& far_sprite(int child) const { return wardrobe_.far_sprite(camper(child).look); }
    /// The children still in the ring, in order of entry.
    const std::vector<int>& seated() const { return seated_; }
    Point feet(int child) const { return stage_.place_of(entities_.at(child)).rounded(); }
    Point head(int child) const;

    /// The child who is being counted raises a hand.
    void point_at(std::optional<int> child) { counted_ = child; }
    std::optional<int> counted() const { return counted_; }
    /// The child groans, stands and leaves `seated`, all in the clip `rise`.
    /// The ring keeps the empty seat until it is told to close.
    void get_up(int child);
    void walk_to_marshmallows(int child);
    /// Moves a child who is out straight to where the walk would have ended.
    void skip_to_marshmallows(int child);
    void cheer(int child);

    void advance();

private:
    void leave_seat(int child);
    void seat_child(int child);
    /// Returns whether the child has arrived.
    bool follow_walker(int child);
    void free_unworn_looks();
    void show(int child, const Clip& pose, bool flip);
    Vector take_toasting_spot(int child);
    void walk(int child, const std::vector<Vector>& path);

    Stage& stage_;
    const Atlas& effects_;
    Audio& audio_;
    Wardrobe wardrobe_;
    std::vector<Camper> campers_;
    std::vector<std::string> short_names_;
    Ring ring_;
    std::vector<Entity> entities_;
    std::vector<int> seated_;
    std::vector<int> walking_;
    /// The children at the small fire or on the way there, earliest first.
    std::deque<int> toasting_;
    int arrivals_ = 0;
    std::optional<int> counted_;
    Entity marker_;
};

/// What the children are called on screen, in their order.
std::vector<std::string> short_names_of(const std::vector<Camper>& campers);

/// The fire's sparks and the fireflies.
void add_camp_effects(Stage& stage, const Atlas& effects);

} // namespace breath
