#include "scenes/common/number_map_view.hpp"

#include <bit>

#include "engine/engine.hpp"
#include "journey/duel/typical_hit.hpp"
#include "scenes/common/changes.hpp"
#include "scenes/common/numbers.hpp"

namespace breath {
namespace {

constexpr Point number_pitch{22, 17};
constexpr int top_heat = 5;
/// So many of the best numbers have the top heat without setting the scale, or one jackpot would make the rest cold.
constexpr std::size_t numbers_off_the_scale = 2;
constexpr int band_key_top = 191;
constexpr int written_sum_top = NumberMapView::grid_corner.y + 204;
constexpr std::array<std::string_view, bands.size()> band_ids{"miss", "normal", "lucky", "critical"};

std::string band_label(const Strings& say, Band band) {
    return say("numbers.band." + name_of(band, band_ids));
}

int most_telling_number(const NumberMap& map, const NumberMap* before) {
    const auto weight = [&](int number) {
        const std::int64_t damage = map.numbers.at(number).damage;
        return std::pair{before != nullptr ? std::abs(damage - before->numbers.at(number).damage) : 0, damage};
    };
    int best = 0;
    for (int number = 1; number < track_length; ++number) {
        best = weight(number) > weight(best) ? number : best;
    }
    return best;
}

TextStyle style_on_heat(const NumberEntry& entry, int heat) {
    if (heat == top_heat) {
        return {.face = Face::bold, .colour = colours::wine, .outline = colours::none};
    }
    const Colour plain = entry.damage > 0 ? colours::grey : colours::slate;
    return {.colour = entry.fired != 0 || heat > 1 ? colours::white
                      : heat > 0                   ? colours::lilac
                                                   : plain,
            .outline = heat > 2 ? colours::wine : colours::none};
}

} // namespace

HeatScale::HeatScale(const NumberMap& map, const NumberMap* other) {
    for (const NumberMap* each : {&map, other != nullptr ? other : &map}) {
        std::vector<std::int64_t> damages;
        for (const NumberEntry& entry : each->numbers) {
            weakest_ = entry.damage > 0 ? std::min(weakest_, entry.damage) : weakest_;
            damages.push_back(entry.damage);
        }
        std::ranges::sort(damages, std::greater{});
        hottest_ = std::max(hottest_, damages.at(numbers_off_the_scale));
    }
    hottest_ = std::max(hottest_, 2 * weakest_);
}

int HeatScale::heat_of(std::int64_t damage) const {
    // A lucky hit with nothing added is a fifth above the weakest, and stays cold.
    if (damage <= weakest_ + weakest_ / 4) {
        return 0;
    }
    const double share = static_cast<double>(damage - weakest_) / static_cast<double>(hottest_ - weakest_);
    return std::max(nearest(top_heat * std::sqrt(std::min(share, 1.0))), 1);
}

Rect NumberMapView::cell(int number, Point corner) {
    // The rows are those of the tally's wall, so 0 ends a row of its own.
    const int place = number + 9;
    return {corner.x + place % 10 * number_pitch.x, corner.y + place / 10 * number_pitch.y, number_pitch.x,
            number_pitch.y};
}

void NumberMapView::follow_pointer(const InputEvent& event) {
    pointed_.reset();
    const auto* moved = std::get_if<PointerMove>(&event);
    for (int number = 0; moved != nullptr && number < track_length; ++number) {
        pointed_ = cell(number).contains(moved->at) ? number : pointed_;
    }
}

void NumberMapView::draw(const NumberMap& map, const MapHighlights& highlights) const {
    const int number = pointed_.value_or(highlights.number.value_or(most_telling_number(map, highlights.before)));
    engine_.canvas.box(engine_.kit("panel"), panel);
    draw_grid(map, highlights, grid_corner);
    engine_.canvas.box(art_.planning("number_cursor"), cell(number).inset(-2));
    draw_sum(map, highlights.before, number);
}

void NumberMapView::draw_help(const std::string& heading) const {
    constexpr Rect help = below.inset(10);
    engine_.canvas.box(engine_.kit("panel"), below);
    engine_.canvas.text(heading, help.corner(), styles::heading.within(help.width));
    engine_.canvas.paragraph(engine_.strings("numbers.help", {{"steps", typical_reach}}),
                             {help.x, help.y + line_pitch, help.width, 3 * line_pitch}, styles::quiet);
}

void NumberMapView::draw_grid(const NumberMap& map, const MapHighlights& highlights, Point corner) const {
    Canvas& canvas = engine_.canvas;
    const NumberMap& before = highlights.before != nullptr ? *highlights.before : map;
    const HeatScale scale{map, &before};
    canvas.text(engine_.strings("numbers.typical"), corner + Point{3, 5}, styles::quiet);
    draw_change(engine_, before.typical_hit, map.typical_hit, {cell(0, corner).x - 6, corner.y + 5}, Align::right);
    draw_bands(corner);
    for (int number = 0; number < track_length; ++number) {
        const NumberEntry& entry = map.numbers.at(number);
        const Rect area = cell(number, corner);
        const int heat = scale.heat_of(entry.damage);
        canvas.sprite(art_.planning(entry.damage > 0 ? "heat/" + std::to_string(heat) : "heat/none"),
                      area.corner() + Point{1, 1});
        if (highlights.slot && (entry.fired & slot_bit(*highlights.slot)) != 0) {
            canvas.box(art_.planning("firing_ring"), area);
        }
        TextStyle style = style_on_heat(entry, heat);
        style.face = number == max_roll ? Face::body : style.face;
        canvas.text(std::to_string(number), {area.centre().x, area.y + (heat > 0 ? 3 : 5)}, style.centred());
    }
    // These hang over the corners of their cells.
    for (int number = 0; number < track_length; ++number) {
        const NumberEntry& entry = map.numbers.at(number);
        const Rect area = cell(number, corner);
        if (entry.marked) {
            canvas.sprite(art_.planning("marked"), area.corner() + Point{2, 3});
        }
        if (const std::int64_t was = before.numbers.at(number).damage; was != entry.damage) {
            canvas.sprite(art_.planning(entry.damage > was ? "rises" : "falls"), {area.right() - 3, area.bottom() - 5});
        }
    }
}

void NumberMapView::draw_bands(Point corner) const {
    constexpr int swatch_room = 10;
    Canvas& canvas = engine_.canvas;
    int spare = grid_width - 6;
    for (const BandRange& range : bands) {
        spare -= swatch_room + canvas.width(band_label(engine_.strings, range.band));
    }
    Point at = corner + Point{3, band_key_top};
    for (const BandRange& range : bands) {
        const std::string id = name_of(range.band, band_ids);
        for (int number = range.low; number <= range.high; ++number) {
            canvas.sprite(art_.planning("ground/" + id), cell(number, corner).corner());
        }
        canvas.sprite(art_.planning("swatch/" + id), at);
        at.x += swatch_room;
        at.x += canvas.text(band_label(engine_.strings, range.band), at, styles::body.in(colours::grey)) + spare / 3;
    }
}

void NumberMapView::draw_sum(const NumberMap& map, const NumberMap* before, int number) const {
    constexpr Rect plate{grid_corner.x, written_sum_top - 1, grid_width, 50};
    constexpr int widest_icon_pitch = 26;
    Canvas& canvas = engine_.canvas;
    const Strings& say = engine_.strings;
    const NumberEntry& entry = map.numbers.at(number);
    canvas.box(engine_.kit("inset"), plate);

    Point at = plate.corner() + Point{6, 4};
    const auto write = [&](const std::string& text, const TextStyle& style) {
        at.x += canvas.text(text, at, style) + 3;
    };
    const auto write_figure = [&](const Clip& icon, std::int64_t figure, Colour colour) {
        canvas.sprite(icon, at + Point{4, 3});
        at.x += 10;
        write(shortened(say, figure), styles::bold.in(colour));
    };
    write(std::to_string(number), styles::heading);
    write(band_label(say, band_of(number)), styles::quiet);
    const int damage_width = draw_change(engine_, (before != nullptr ? *before : map).numbers.at(number).damage,
                                         entry.damage, {plate.right() - 6, at.y}, Align::right);
    canvas.sprite(art_.glyph("strike"), {plate.right() - 14 - damage_width, at.y + 3});

    at = plate.corner() + Point{6, 15};
    if (band_of(number) != Band::miss) {
        const bool has_spark = entry.sum.spark() != 0;
        const bool has_echo = entry.sum.echo() > 1;
        write(std::string{has_spark && has_echo ? "(" : ""}.append(shortened(say, entry.sum.power)), styles::bold);
        if (has_spark) {
            write("+", styles::quiet);
            write_figure(art_.emblem("mini/spark"), entry.sum.spark(), colours::amber);
        }
        if (has_echo) {
            write(has_spark ? ") ×" : "×", styles::quiet);
            write_figure(art_.emblem("mini/echo"), entry.sum.echo(), colours::orchid);
        }
        write(has_spark || has_echo ? "= " + shortened(say, entry.sum.attack_power()) : say("numbers.power"),
              styles::body);
    }

    const int count = std::popcount(entry.fired & item_slots);
    if (count == 0) {
        canvas.text(say("numbers.silent"), plate.corner() + Point{6, 32}, styles::body.in(colours::grey));
    }
    at = plate.corner() + Point{16, 36};
    for (int slot = 0; slot < std::ssize(map.items); ++slot) {
        if ((entry.fired & slot_bit(slot)) != 0) {
            canvas.sprite(art_.icon(*map.items[slot]), at);
            at.x += std::min(widest_icon_pitch, (plate.width - 10) / count);
        }
    }
}

} // namespace breath
