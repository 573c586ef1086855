#include "scenes/breath_duel/track_cell.hpp"

#include "engine/engine.hpp"
#include "scenes/breath_duel/effect_words.hpp"
#include "scenes/common/numbers.hpp"

namespace breath {
namespace {

constexpr int cell_margin = 4;
constexpr int stone_width = 28;
constexpr int stone_height = 28;
constexpr int foot_height = 16;
constexpr int swollen_foot_height = 20;
constexpr int least_cell_width = 40;
constexpr int swollen_width = 76;
constexpr int icon_pitch = 25;
constexpr int least_icon_pitch = 13;
constexpr int mini_room = 8;
constexpr int pip_room = 9;
constexpr int chip_pitch = 9;
constexpr int chip_gap = 3;
constexpr std::size_t most_chip_rows = 2;
constexpr int flames_pitch = 20;

/// Draws a small icon and its figure, centred together. `at` is level with the top of the figure.
void draw_counted(Canvas& canvas, const Clip& icon, const std::string& figure, Point at, const TextStyle& style) {
    const int room = icon.width() + 1;
    const int left = at.x - (room + canvas.width(figure, style.face)) / 2;
    canvas.sprite(icon, {left + icon.width() / 2, at.y + capital_height(style.face) / 2});
    canvas.text(figure, {left + room, at.y}, style);
}

} // namespace

TrackCell::TrackCell(const DuelLook& look, const BreathDuel& duel, Prospect prospect, std::optional<int> cost)
    : look_(&look), prospect_(std::move(prospect)), cost_(cost) {
    const int rival = 1 - prospect_.side;
    for (const int side : {rival, prospect_.side}) {
        const HeldItems& items = duel.sides.at(side).items;
        for (int slot = 0; slot < std::ssize(items); ++slot) {
            if ((prospect_.acting.at(side) & slot_bit(slot)) != 0) {
                icons_.push_back({&look.art.icon(*items[slot]), side == rival});
            }
        }
    }
    if (!prospect_.attacks() && prospect_.dealt > 0) {
        add_chip({CombatEvent::Kind::damage, rival, prospect_.dealt});
    }
    for (const LastingEffect& effect : prospect_.effects) {
        add_chip(effect);
    }
}

void TrackCell::add_chip(const LastingEffect& effect) {
    std::string figure = effect_figure(look_->engine.strings, effect);
    const bool stored = is_boost(effect.kind);
    const int width = (stored ? 2 : 1) * mini_room + 1 + look_->engine.canvas.width(figure);
    chips_.push_back(
        {&look_->art.mini(icon_of(effect)), std::move(figure), stored, effect.helps(prospect_.side), width});
}

std::string TrackCell::total_text() const {
    const Strings& say = look_->engine.strings;
    return prospect_.attacks() ? shortened(say, total()) : loss_figure(say, total());
}

std::string TrackCell::cost_text() const {
    return cost_ ? std::to_string(*cost_) : "";
}

int TrackCell::width(Room room, bool swollen) const {
    const Canvas& canvas = look_->engine.canvas;
    int width = std::max(stone_width, canvas.width(total_text()) + mini_room + 6);
    width =
        std::max(width, canvas.width(std::to_string(prospect_.number()), Face::bold) + canvas.width(cost_text()) + 10);
    if (swollen || is_tall()) {
        const auto icons = static_cast<int>(icons_.size());
        const int ample = std::min(icons, swollen ? 4 : 3) * icon_pitch;
        const int tight = icon_pitch + (std::min(icons, 3) - 1) * least_icon_pitch;
        const bool is_ample = swollen || room == Room::ample;
        const int for_icons = is_ample ? ample : room == Room::tight ? tight : 0;
        const int for_total = canvas.width(total_text(), Face::title) + (is_ample ? 2 * mini_room : 1);
        width = std::max(swollen ? swollen_width : least_cell_width, std::max(for_icons, for_total) + 2 * cell_margin);
    }
    for (const Chip& chip : chips_) {
        width = std::max(width, chip.width + 2 * cell_margin);
    }
    while (chip_rows(width).size() > most_chip_rows) {
        width += cell_margin;
    }
    return width;
}

int TrackCell::height(int width, bool swollen) const {
    const int for_chips = static_cast<int>(chip_rows(width).size()) * chip_pitch;
    if (!swollen && !is_tall()) {
        return stone_height + for_chips;
    }
    const int for_icons = icons_.empty() ? cell_margin : icon_pitch;
    return cell_margin + for_icons + for_chips + capital_height(total_face(width, swollen)) + 4 +
           (swollen ? swollen_foot_height : foot_height);
}

TrackCell::ChipRows TrackCell::chip_rows(int width) const {
    ChipRows rows;
    int left = 0;
    for (const Chip& chip : chips_) {
        if (chip.width > left) {
            rows.emplace_back(&chip, 1);
            left = width - 2 * cell_margin;
        } else {
            rows.back() = {rows.back().data(), rows.back().size() + 1};
        }
        left -= chip.width + chip_gap;
    }
    return rows;
}

bool TrackCell::is_dangerous() const {
    return prospect_.has_extra_harm || prospect_.loses() || prospect_.result.caught_by != nullptr ||
           std::ranges::any_of(icons_, &Icon::hostile);
}

Face TrackCell::total_face(int width, bool swollen) const {
    // The largest face has no letters for a shortened figure.
    const bool is_all_digits = total() < 10'000;
    const bool fits =
        is_all_digits && look_->engine.canvas.width(total_text(), Face::numerals) + 2 * cell_margin + 2 <= width;
    return swollen && fits ? Face::numerals : Face::title;
}

const Clip& TrackCell::total_icon() const {
    return look_->art.mini(prospect_.attacks() ? "strike" : "heart");
}

void TrackCell::draw(const Rect& area, bool swollen, bool chosen) const {
    draw_danger(area);
    swollen || is_tall() ? draw_tall(area, swollen, chosen) : draw_stone(area, chosen);
    draw_badges(area, swollen);
}

void TrackCell::draw_stone(const Rect& area, bool chosen) const {
    Canvas& canvas = look_->engine.canvas;
    const LoadoutArt& art = look_->art;
    const int number = prospect_.number();
    const bool is_lit = chosen || is_dangerous();
    canvas.box(art.duel(chosen ? "stone_chosen" : is_dangerous() ? "stone_danger" : "stone_plain"), area);
    if (!is_lit) {
        canvas.sprite(art.duel("moss/" + std::to_string(number % 3)), area.corner() + Point{4 + number % 4 * 3, 0});
    }
    draw_chips(area, area.y + cell_margin);
    const Colour quiet = prospect_.attacks() ? colours::silver : colours::coral;
    draw_counted(canvas, total_icon(), total_text(), {area.centre().x, area.bottom() - 23},
                 styles::body.in(is_lit ? colours::white : quiet));
    const int line = area.bottom() - 11;
    canvas.text(std::to_string(number), {area.x + 3, line}, styles::bold.in(is_lit ? colours::cream : colours::grey));
    if (cost_) {
        const int width = canvas.width(cost_text()) + 4;
        canvas.box(art.duel("stone_cost"), {area.right() - 1 - width, line - 2, width, 12});
        canvas.text(cost_text(), {area.right() - 3, line}, styles::body.in(colours::sky).flush_right());
    }
}

void TrackCell::draw_tall(const Rect& area, bool swollen, bool chosen) const {
    Canvas& canvas = look_->engine.canvas;
    const std::string skin = chosen ? "chosen" : is_dangerous() ? "danger" : "plain";
    const int foot_room = swollen ? swollen_foot_height : foot_height;
    const Rect foot{area.x, area.bottom() - foot_room, area.width, foot_room};
    canvas.box(look_->art.duel("cell_" + skin), area);
    draw_icons(area);

    const Face face = total_face(area.width, swollen);
    const Point top{area.centre().x, foot.y - 2 - capital_height(face)};
    draw_chips(area, top.y - 1 - static_cast<int>(chip_rows(area.width).size()) * chip_pitch);
    const Colour of_attack = chosen ? colours::gold : colours::silver;
    const TextStyle style{face, colours::white, prospect_.attacks() ? of_attack : colours::coral};
    const Clip& icon = prospect_.attacks() ? look_->engine.kit("icon_power") : total_icon();
    if (canvas.width(total_text(), face) + icon.width() + 2 * cell_margin < area.width) {
        draw_counted(canvas, icon, total_text(), top, style);
    } else {
        canvas.text(total_text(), top, style.centred());
    }
    canvas.box(look_->art.duel("foot_" + skin), foot);
    draw_foot(foot, chosen);
}

void TrackCell::draw_foot(const Rect& foot, bool chosen) const {
    Canvas& canvas = look_->engine.canvas;
    const std::string number = std::to_string(prospect_.number());
    const Face face = foot.height == swollen_foot_height ? Face::title : Face::bold;
    const int line = foot.y + (foot.height + 1 - capital_height(face)) / 2;
    const TextStyle engraved{.face = face, .colour = colours::ink, .outline = colours::none};
    const int number_width =
        canvas.text(number, {foot.x + 4, line}, chosen ? engraved : TextStyle{face, colours::white});
    if (!cost_) {
        return;
    }
    const int bare_width = canvas.width(cost_text(), face) + 7;
    const bool has_pip = number_width + 5 + bare_width + pip_room <= foot.width;
    const int width = bare_width + (has_pip ? pip_room : 0);
    const Rect badge{foot.right() - width, foot.y, width, foot.height};
    canvas.box(look_->art.duel("plate_cost"), badge);
    if (has_pip) {
        canvas.sprite(look_->art.duel("breath_full"), {badge.x + 7, badge.centre().y});
    }
    canvas.text(cost_text(), {badge.right() - 3, line}, TextStyle{face, colours::white}.flush_right());
}

void TrackCell::draw_icons(const Rect& area) const {
    Canvas& canvas = look_->engine.canvas;
    const auto count = static_cast<int>(icons_.size());
    const int spare = area.width - 2 * cell_margin - icon_pitch;
    const int shown = std::min(count, 1 + spare / (least_icon_pitch - 2));
    const int pitch = shown > 1 ? std::min(icon_pitch, spare / (shown - 1)) : 0;
    const Point first{area.centre().x - (shown - 1) * pitch / 2, area.y + cell_margin + icon_pitch / 2};
    for (int index = shown - 1; index >= 0; --index) {
        const Point at = first + Point{index * pitch, 0};
        if (icons_[index].hostile) {
            canvas.box(look_->art.duel("plate_alarm"), {at.x - 13, at.y - 13, 26, 26});
        }
        canvas.sprite(*icons_[index].clip, at);
    }
    if (shown < count) {
        const std::string more = "+" + std::to_string(count - shown);
        const int width = canvas.width(more) + 6;
        const Rect tag{area.right() - width - 1, area.y + 1, width, 13};
        canvas.box(look_->art.duel("plate_night"), tag);
        canvas.text(more, tag.corner() + Point{3, 3}, styles::body.in(colours::cream));
    }
}

void TrackCell::draw_chips(const Rect& area, int top) const {
    Canvas& canvas = look_->engine.canvas;
    for (const std::span<const Chip> row : chip_rows(area.width)) {
        int width = -chip_gap;
        for (const Chip& chip : row) {
            width += chip.width + chip_gap;
        }
        int left = area.x + (area.width - width) / 2;
        for (const Chip& chip : row) {
            Point at{left + mini_room / 2, top + 3};
            if (chip.stored) {
                canvas.sprite(look_->art.emblem("mini/stored"), at);
                at.x += mini_room;
            }
            if (!chip.helps) {
                canvas.sprite(look_->art.duel("hostile"), at);
            }
            canvas.sprite(*chip.icon, at);
            canvas.text(chip.figure, {at.x + 5, top}, styles::body.in(chip.helps ? colours::lime : colours::coral));
            left += chip.width + chip_gap;
        }
        top += chip_pitch;
    }
}

/// Rises from behind the cell, where no icon can cover it.
void TrackCell::draw_danger(const Rect& area) const {
    const Trait* trick = prospect_.result.caught_by;
    if (!prospect_.has_extra_harm && trick == nullptr) {
        return;
    }
    Canvas& canvas = look_->engine.canvas;
    if (!prospect_.has_extra_harm) {
        canvas.sprite(look_->art.duel("mark_" + trick->mark), {area.centre().x, area.y + 1});
        return;
    }
    const int count = std::max((area.width + flames_pitch / 2) / flames_pitch - (area.width < 34 ? 1 : 0), 1);
    const int pitch = count > 1 ? (area.width - stone_width) / (count - 1) : 0;
    const double clock = look_->engine.comfort.reduced_motion ? 0 : canvas.clock();
    for (int index = 0; index < count; ++index) {
        canvas.sprite(look_->art.duel("flames"), {area.centre().x + (2 * index + 1 - count) * pitch / 2, area.y + 3},
                      {.flip = index % 2 == 1, .time = clock + 0.17 * (prospect_.number() + index)});
    }
}

void TrackCell::draw_badges(const Rect& area, bool swollen) const {
    Canvas& canvas = look_->engine.canvas;
    const LoadoutArt& art = look_->art;
    // Only a hero has marks and only a hero parries, so no number is both.
    if (prospect_.marked || prospect_.result.parried) {
        const Rect badge{area.x, area.y - 10, 15, 15};
        canvas.box(art.duel("plate_cost"), badge);
        canvas.sprite(art.emblem(prospect_.result.parried ? "parry" : "mark"), badge.centre());
    }
    if (!prospect_.wins() && !prospect_.loses()) {
        return;
    }
    const bool wins = prospect_.wins();
    const std::string word = swollen ? look_->engine.strings(wins ? "cell.wins" : "cell.loses") : "";
    const int width = word.empty() ? 17 : canvas.width(word, Face::bold) + 22;
    // Off centre, so that a trick's marker still shows beside it.
    const Rect tag{area.right() - width, area.y - 14, width, 16};
    canvas.box(art.duel(wins ? "plate_finish" : "plate_alarm"), tag);
    canvas.sprite(wins ? art.emblem("finish") : look_->engine.kit("icon_warning"), tag.corner() + Point{8, 8});
    canvas.text(word, tag.corner() + Point{17, 5},
                {.face = Face::bold, .colour = wins ? colours::ink : colours::white, .outline = colours::none});
}

} // namespace breath
