#pragma once

#include "engine/graphics/atlas.hpp"
#include "engine/graphics/text_style.hpp"
#include "party/tournament.hpp"

namespace breath {

struct Engine;

/// The picture of a bracket: the names down both sides, and cords that lead in to the trophy.
class BracketBoard {
public:
    BracketBoard(Engine& engine, const Atlas& art, const Tournament& tournament);

    const Bracket& bracket() const { return bracket_; }
    const std::string& name(int player) const { return names_.at(player); }
    /// The middle of the portrait in a place.
    Point spot(int place) const;
    /// Shows the winner of a match moving to its next place. `share` goes from 0 to 1.
    void move_winner(int match, double share) { arrival_ = {match, share}; }
    void draw() const;

private:
    enum class Status { waiting, next, won, lost };
    struct Arrival {
        int match = Bracket::third_place;
        double share = 1;
    };

    Status status_in(int match, std::optional<int> player) const;
    /// The line from the portrait in a place to the place that its winner advances to.
    std::array<Point, 4> cord(int place) const;
    Rect plate(int place) const;
    void draw_cords() const;
    void draw_plate(int place) const;
    void draw_portrait(std::optional<int> player, Point at, Status status) const;
    void draw_third_place() const;
    void draw_arrival() const;

    Engine& engine_;
    const Atlas& art_;
    Bracket bracket_;
    std::vector<std::string> names_;
    std::vector<SharedAtlas> looks_;
    /// The places from 2 on, except those that a bye leaves empty.
    std::vector<int> places_;
    Face face_ = Face::title;
    Arrival arrival_;
};

} // namespace breath
