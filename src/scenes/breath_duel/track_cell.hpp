#pragma once

#include "journey/duel/prospect.hpp"
#include "scenes/breath_duel/duel_look.hpp"

namespace breath {

/// One number that the die can end on, with all that it would do: a low stone, or a tall cell where items fire.
class TrackCell {
public:
    /// How much of the track's length a tall cell may take for its icons.
    enum class Room { ample, tight, least };

    /// `cost` is empty for a number that only the rival can reach.
    TrackCell(const DuelLook& look, const BreathDuel& duel, Prospect prospect, std::optional<int> cost);

    const Prospect& prospect() const { return prospect_; }
    std::optional<int> cost() const { return cost_; }
    /// The damage that it deals on an attack, and that it lets through on a defence.
    std::int64_t total() const { return prospect_.attacks() ? prospect_.dealt : prospect_.taken; }
    std::string total_text() const;
    bool is_tall() const { return !icons_.empty() || prospect_.marked || prospect_.result.parried; }

    /// A swollen cell is tall whatever it holds.
    int width(Room room, bool swollen) const;
    int height(int width, bool swollen) const;
    void draw(const Rect& area, bool swollen, bool chosen) const;

private:
    struct Icon {
        const Clip* clip;
        bool hostile;
    };
    struct Chip {
        const Clip* icon;
        std::string figure;
        bool stored;
        bool helps;
        int width;
    };
    using ChipRows = std::vector<std::span<const Chip>>;

    void add_chip(const LastingEffect& effect);
    std::string cost_text() const;
    ChipRows chip_rows(int width) const;
    bool is_dangerous() const;
    Face total_face(int width, bool swollen) const;
    const Clip& total_icon() const;

    void draw_stone(const Rect& area, bool chosen) const;
    void draw_tall(const Rect& area, bool swollen, bool chosen) const;
    void draw_foot(const Rect& foot, bool chosen) const;
    void draw_icons(const Rect& area) const;
    void draw_chips(const Rect& area, int top) const;
    void draw_danger(const Rect& area) const;
    void draw_badges(const Rect& area, bool swollen) const;

    const DuelLook* look_;
    Prospect prospect_;
    std::optional<int> cost_;
    /// The rival's come first, so that they are never the ones left out.
    std::vector<Icon> icons_;
    std::vector<Chip> chips_;
};

} // namespace breath
