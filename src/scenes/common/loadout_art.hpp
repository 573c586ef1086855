#pragma once

#include "engine/graphics/atlas.hpp"
#include "engine/graphics/text_style.hpp"
#include "journey/content.hpp"

namespace breath {

struct Engine;
struct Holder;

/// Draws items, and holds the small pictures that the Journey's screens share.
class LoadoutArt {
public:
    enum class Slot { plain, lit, asleep };
    static constexpr int slot_pitch = 30;
    /// The height that `draw_card` needs at a width of 230 or more.
    static constexpr int card_height = 48;

    explicit LoadoutArt(Engine& engine);

    const Clip& icon(const Item& item) const { return icons_->clip(item.id); }
    /// The icon that a rule part names, in normal and small size.
    const Clip& glyph(std::string_view name) const { return duel(std::string{"effect/"}.append(name)); }
    const Clip& mini(std::string_view name) const { return duel(std::string{"mini/"}.append(name)); }
    /// A clip of breath_hud, or of journey_hud.
    const Clip& duel(std::string_view name) const { return duel_->clip(name); }
    const Clip& trail(std::string_view name) const { return trail_->clip(name); }

    /// The icon in its frame, with the base in a corner. A null item leaves the slot empty.
    void draw_slot(const Item* item, Point centre, Slot state = Slot::plain) const;
    void draw_base(const Item& item, Point icon_centre) const;
    /// An item's counter, in the corner opposite its base.
    void draw_count(int count, Point icon_centre) const;
    /// A row of that many slots, filled from the left.
    void draw_slots(const Items& items, int slots, Point first) const;
    /// The slot, the name, when it fires and what it does.
    void draw_card(const Item& item, const Holder& holder, const Rect& area) const;
    /// Draws an icon followed by a short text. Returns the x at which the text ends.
    int draw_icon_text(const Clip& icon, std::string_view text, Point at, const TextStyle& style = styles::bold) const;

private:
    Engine& engine_;
    SharedAtlas icons_;
    SharedAtlas duel_;
    SharedAtlas trail_;
};

} // namespace breath
