#pragma once

#include <map>

#include "journey/duel/breath_duel.hpp"
#include "scenes/common/loadout_art.hpp"

namespace breath {

/// The magnified luck track: each number in reach with what it would do, and the breath that it costs.
class BreathStrip {
public:
    struct Span {
        int low;
        int high;
    };

    /// With `shows_rival`, it also forecasts the numbers to which the rival could blow the die from the cursor.
    BreathStrip(Engine& engine, const LoadoutArt& loadout_art, bool shows_rival);

    /// Forecasts every number that the chooser can reach, and puts the cursor on the die's face.
    void open(const BreathDuel& duel);
    /// While the die is in the air there is nothing to show.
    void clear();

    int cursor() const { return cursor_; }
    int first() const { return first_; }
    const RoundResult& forecast() const { return cells_.at(cursor_).forecast; }
    /// Nothing if the chooser has the last word.
    std::optional<Span> rival_reach() const;
    /// The next reachable number in that direction, if there is one.
    std::optional<int> beside(int direction) const;
    std::optional<int> number_at(Point at) const;
    /// -1 or 1 for a click on the arrow to numbers that are out of view, and otherwise 0.
    int arrow_at(Point at) const;
    /// Scrolls only for a number that is out of view, so that no cell moves from under the pointer. With keys or a
    /// pad, it also keeps the rival's reach in view.
    void move_to(int number);

    /// `vitals` are the chooser's as now shown. The cost is marked only while `choosing`.
    void draw(const Vitals& vitals, int max_breath, bool choosing) const;
    /// Marks the rival's reach, which must exist, on the cells and on the track.
    void draw_rival_reach(const Clip& bracket, Colour colour) const;

private:
    struct Mini {
        std::string_view icon;
        bool hostile;
    };
    struct Preview {
        int cost = 0;
        RoundResult forecast;
        std::vector<Mini> minis;
        /// The energy that the rival and the chooser would lose.
        int dealt = 0;
        int taken = 0;
        const Clip* mark = nullptr;
    };

    /// The blow is that of `duel`'s chooser. What it does is told from the side of the one who is choosing now.
    Preview preview(const BreathDuel& duel, int number) const;
    void forecast_rival();
    Rect area_of(int number) const;
    void draw_cell(int number) const;
    void draw_cursor() const;
    void draw_breath(const Vitals& vitals, int max_breath, int cost) const;
    void draw_overview() const;
    bool has_more_cells(int direction) const;

    Engine& engine_;
    const LoadoutArt& loadout_art_;
    SharedAtlas hud_;
    bool shows_rival_;
    BreathDuel duel_;
    std::map<int, Preview> cells_;
    std::map<int, Preview> rival_cells_;
    int face_ = 0;
    int cursor_ = 0;
    int free_steps_ = 0;
    /// The number in the leftmost cell.
    int first_ = 0;
};

} // namespace breath
