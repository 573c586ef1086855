#include "scenes/energy/item_cards.hpp"

#include "engine/engine.hpp"
#include "rules/energy.hpp"
#include "scenes/common/numbers.hpp"
#include "scenes/energy/tally_layout.hpp"

namespace breath {
namespace {

using tally_layout::cards;

constexpr int max_tall_cards = 3;
constexpr int tall_height = 62;
constexpr int tall_top = 44;
constexpr int short_pitch = 28;
constexpr int max_short_cards = 8;
/// More than a card has room for, so that a longer list ends in an ellipsis.
constexpr std::size_t multiples_listed = 20;

void draw_heading(Engine& engine, const ItemArt& art, int item, std::int64_t base, Point at, int width) {
    const bool fits_bold = engine.canvas.width(art.name(item), Face::bold) <= width;
    engine.canvas.text(art.name(item), at,
                       (fits_bold ? styles::bold : styles::body).in(art.colour(item)).within(width));
    engine.canvas.text(engine.strings("energy.multiples_of", {{"base", grouped(engine.strings, base)}}),
                       at + Point{0, line_pitch - 1}, styles::body.within(width));
}

std::string listed_multiples(const Engine& engine, std::int64_t level, std::int64_t base, int width) {
    std::string list;
    for (const std::int64_t multiple : lowest_multiples(level, {&base, 1}, multiples_listed)) {
        const std::string longer = list + std::to_string(multiple) + "  ";
        if (engine.canvas.width(longer) > width) {
            return list + "…";
        }
        list = longer;
    }
    return list.empty() ? engine.strings("energy.no_multiples") : list;
}

Rect draw_tall_card(Engine& engine, const ItemArt& art, const EnergySetup& setup, int item, int top) {
    Canvas& canvas = engine.canvas;
    const Rect card{cards.x, top + item * (tall_height + 4), cards.width, tall_height};
    const std::int64_t base = setup.items[item].base;
    canvas.box(engine.kit("panel"), card);
    canvas.sprite(art.slot(), card.corner() + Point{24, 24});
    canvas.sprite(art.icon(item), card.corner() + Point{24, 24});
    draw_heading(engine, art, item, base, card.corner() + Point{44, 14}, card.width - 50);
    canvas.sprite(art.clip(item, "chip"), card.corner() + Point{16, 48});
    canvas.text(listed_multiples(engine, setup.level, base, card.width - 40), card.corner() + Point{27, 45},
                styles::body.in(art.colour(item)));
    return card;
}

Rect short_card_area(int row) {
    return {cards.x, cards.y + row * short_pitch, cards.width, short_pitch - 1};
}

Rect draw_short_card(Engine& engine, const ItemArt& art, const EnergySetup& setup, int item) {
    const Rect card = short_card_area(item);
    engine.canvas.box(engine.kit("field"), card);
    engine.canvas.sprite(art.icon(item), card.corner() + Point{16, 13});
    draw_heading(engine, art, item, setup.items[item].base, card.corner() + Point{32, 4}, card.width - 50);
    engine.canvas.sprite(art.clip(item, "chip"), {card.right() - 10, card.centre().y});
    return card;
}

void draw_remark(Engine& engine, const Rect& card, const std::string& words) {
    engine.canvas.box(engine.kit("field"), card);
    engine.canvas.text(words, card.centre() - Point{0, 3}, styles::quiet.centred());
}

} // namespace

int item_cards_bottom(int count) {
    return count < max_tall_cards ? tall_top + std::max(count, 1) * (tall_height + 4) : short_card_area(count).y + 2;
}

void draw_item_cards(Engine& engine, const ItemArt& art, const EnergySetup& setup, std::optional<int> active,
                     bool saves_room) {
    const int count = static_cast<int>(setup.items.size());
    const int shown = count <= max_short_cards ? count : max_short_cards - 1;
    const int top = count < max_tall_cards ? tall_top : cards.y + 8;
    Rect highlight;
    for (int item = 0; item < shown; ++item) {
        const Rect card = count <= max_tall_cards - (saves_room ? 1 : 0) ? draw_tall_card(engine, art, setup, item, top)
                                                                         : draw_short_card(engine, art, setup, item);
        highlight = item == active ? card : highlight;
    }
    if (count == 0) {
        draw_remark(engine, short_card_area(2), engine.strings("energy.no_items"));
    } else if (shown < count) {
        draw_remark(engine, short_card_area(shown), engine.strings("energy.more_items", {{"count", count - shown}}));
    }
    if (!highlight.empty()) {
        engine.canvas.box(engine.kit("focus_ring"), highlight.inset(-3));
    }
}

} // namespace breath
