#pragma once

#include "journey/fireside_choices.hpp"
#include "scenes/common/loadout_art.hpp"

namespace breath {

/// The table of what the campfire can give: each child's boon on the left and dare on the right, with a thread between
/// each pair that some swap brings about. After the last level there are only the winners.
class FiresideBoard {
public:
    /// The run must be at its campfire.
    FiresideBoard(Engine& engine, const LoadoutArt& art, const Run& run);

    /// A swap with that winner, and if possible that child out first. Null if the child cannot win.
    const FiresideChoice* find(int winner, int first_out) const;
    bool offers(int winner, int first_out) const;

    Rect winner_area(int seat) const;
    static Rect first_out_area(int seat);

    /// The frames and the threads, which go under the menu. The threads of `in_view` are lit.
    void draw_ground(const FiresideChoice& chosen, int in_view) const;
    /// The words and faces, which go over it.
    void draw_cells(const FiresideChoice& chosen, int in_view) const;

private:
    struct Offer {
        FiresideChoice choice;
        TypicalHits hits;
    };

    struct HitChange {
        std::int64_t before = 0;
        std::int64_t after = 0;
    };

    const Offer* find_offer(int winner, int first_out) const;
    void draw_headings() const;
    void draw_thread(const FiresideChoice& choice, Colour colour, int thickness) const;
    /// The hit is shown under the child's name, if the cell changes it.
    void draw_cell(const Rect& area, int seat, const std::string& text, Colour colour, HitChange hit) const;
    std::string winner_text(int seat) const;

    Engine& engine_;
    const LoadoutArt& art_;
    const Run& run_;
    SharedAtlas children_;
    std::vector<Offer> offers_;
    /// With no boon.
    std::int64_t typical_hit_;
};

} // namespace breath
