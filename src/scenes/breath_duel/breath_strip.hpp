#pragma once

#include "scenes/breath_duel/track_cell.hpp"

namespace breath {

/// The die's track as a row of stones, with a cell for each number in reach. It scrolls if they do not all fit.
class BreathStrip {
public:
    struct Span {
        int low;
        int high;
    };

    explicit BreathStrip(const DuelLook& look) : look_(look) {}

    /// Forecasts every number that the chooser can reach, and puts the cursor on one of them.
    void open(const BreathDuel& duel, int cursor);
    /// While the die is in the air there are only bare stones.
    void clear();
    bool is_open() const { return chosen_.has_value(); }

    // These need it to be open.
    const BreathDuel& duel() const { return duel_; }
    int cursor() const { return places_.at(chosen_.value()).number; }
    const TrackCell& chosen() const { return places_.at(chosen_.value()).cell.value(); }
    Rect chosen_area() const { return area_of(chosen_.value()); }
    /// Where a second person could then blow the die. Nothing if the chooser has the last word.
    std::optional<Span> rival_reach() const { return rival_reach_; }
    /// The next number in reach in that direction, if there is one.
    std::optional<int> beside(int direction) const;
    /// The number in reach under the pointer.
    std::optional<int> number_at(Point at) const;
    /// The nearest number in reach that is out of view, for a click on the arrow that points to it.
    std::optional<int> number_behind_arrow(Point at) const;
    /// With `follow`, the cell swells and the track scrolls to it. Without, no cell moves from under the pointer.
    void move_to(int number, bool follow);

    void advance(double seconds);
    /// The dark ground on which the stones stand.
    void draw_ground() const;
    /// `bracket` frames the rival's reach.
    void draw(const Clip* bracket) const;

private:
    static constexpr int arrow_width = 32;
    /// The stripes that show at each end of a hazard's label, at least.
    static constexpr int hazard_ends = 6;

    struct Place {
        int number = 0;
        std::optional<TrackCell> cell;
        /// From the start of the track.
        int x = 0;
        int width = 0;

        bool in_reach() const { return cell && cell->cost(); }
        std::int64_t harm() const { return cell && cell->prospect().has_extra_harm ? cell->prospect().taken : 0; }
    };

    void add_rival_cells();
    std::size_t index_of(int number) const;
    /// Sets the widths, and returns the stretch that has cells.
    Span lay_out(TrackCell::Room room);
    void arrange();
    static Rect arrow_area(int direction);
    Rect area_of(std::size_t index) const;
    bool in_view(std::size_t index) const;
    /// The places in reach that are out of view on that side, nearest first.
    std::vector<const Place*> hidden(int direction) const;

    void draw_place(std::size_t index) const;
    void draw_hazards() const;
    void draw_hazard(const Rect& area, std::int64_t harm) const;
    void draw_arrow(int direction) const;

    const DuelLook& look_;
    BreathDuel duel_;
    /// All 101 numbers, from left to right.
    std::vector<Place> places_;
    std::optional<std::size_t> chosen_;
    std::optional<std::size_t> swollen_;
    std::optional<Span> rival_reach_;
    TrackCell::Room room_ = TrackCell::Room::ample;
    /// The part of the screen's width that shows places. It leaves room for arrows if the track scrolls.
    Rect view_ = screen;
    /// The distance along the track of the screen's left edge, now and once it has stopped moving.
    double scroll_ = 0;
    int scroll_goal_ = 0;
};

} // namespace breath
