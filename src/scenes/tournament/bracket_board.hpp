#pragma once

#include "engine/graphics/text_style.hpp"
#include "scenes/tournament/tournament_view.hpp"

namespace breath {

/// The pages of a bracket, each by the place in its middle. A bracket that is too wide for one has a page for each
/// part of 16 places, and then one for the last eight players.
std::vector<int> bracket_pages(const Bracket& bracket);
int page_with(const Bracket& bracket, int match);

/// The picture of one page of a bracket: the names down both sides, and cords that lead in to the middle.
///
/// A slot is a place's number on the page, where the middle one is 1.
class BracketBoard {
public:
    BracketBoard(Engine& engine, const TournamentView& view, int page);

    int page() const { return page_; }
    /// The middle of the portrait of a match's winner.
    Point spot_of(int match) const { return spot(slot_of(match)); }
    /// Shows the winner of a match moving to its next place. `share` goes from 0 to 1.
    void move_winner(int match, double share) { advance_ = {match, share}; }
    void draw() const;

private:
    using Ring = TournamentView::Ring;
    struct Advance {
        int match = Bracket::third_place;
        double share = 1;
    };

    int place_of(int slot) const;
    int slot_of(int place) const;
    std::optional<int> shown_at(int place) const;
    bool has_plate(int slot) const { return slot >= width_ || bracket_.is_entry(place_of(slot)); }
    Point spot(int slot) const;
    /// The line from the portrait in a slot to the slot that its winner advances to.
    std::array<Point, 4> cord(int slot) const;
    Rect plate(int slot) const;
    Point plate_portrait(int slot) const;
    Ring plate_ring(int player) const;
    void draw_cords() const;
    void draw_cord(Point from, Point to, bool won, int inset) const;
    void draw_plate(int slot) const;
    void draw_portrait(std::optional<int> player, Point at, Ring ring) const;
    void draw_middle() const;
    void draw_third_place() const;
    void draw_remark(int match) const;
    void draw_advance() const;

    Engine& engine_;
    const TournamentView& view_;
    const Bracket& bracket_;
    int page_;
    /// The number of slots in the outermost round.
    int width_;
    /// The slots from 2 on that are in use.
    std::vector<int> slots_;
    Face face_ = Face::title;
    Advance advance_;
};

} // namespace breath
