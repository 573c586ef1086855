#pragma once

#include "journey/scouting.hpp"
#include "journey/travel.hpp"
#include "scenes/common/loadout_art.hpp"

namespace breath {

/// A panel that tells what a thing on the map is, what it would bring, and what the walk there would cost.
class MapCard {
public:
    static constexpr int width = 264;

    /// The run must outlive this. The card keeps the figures that the run has now.
    MapCard(Engine& engine, const LoadoutArt& art, const Run& run) : engine_(engine), art_(art), run_(run) {}

    void describe(const Destination& destination);
    /// For an item that has just gone into the satchel.
    void describe_find(const Item& item);
    void add_trip(const Trip& trip);

    int height() const;
    void draw(Point corner) const;

private:
    /// An icon and a few words. `at` counts from the first of its group.
    struct Fact {
        const Clip* icon = nullptr;
        std::string text;
        Colour colour = colours::pale;
        Point at;
    };
    using Facts = std::vector<Fact>;

    void describe_gate();
    void describe_chest(const MapObject& chest);
    void describe_encounter(const Encounter& encounter);
    void add_item(const Item& item, const ItemBenefit& benefit);
    void add_tally(const ItemBenefit& benefit);
    /// Puts the fact after the others, or on a new line if it would not fit.
    void add(Facts& facts, Fact fact) const;
    int item_height() const;
    /// Returns the height drawn.
    int draw_facts(const Facts& facts, Point corner) const;

    Engine& engine_;
    const LoadoutArt& art_;
    const Run& run_;
    std::string heading_;
    std::vector<std::string> paragraphs_;
    const Item* item_ = nullptr;
    ItemFacts item_facts_;
    Facts facts_;
    Facts trip_facts_;
};

/// As in "7 lies to the east".
std::string rumour_text(const Engine& engine, const Rumour& rumour);

} // namespace breath
