#include "scenes/breath_duel/breath_strip.hpp"

#include "engine/engine.hpp"
#include "journey/duel/passing.hpp"
#include "journey/duel/reach.hpp"
#include "journey/duel/resolve.hpp"
#include "scenes/duel/band_style.hpp"

namespace breath {
namespace {

constexpr Rect panel{0, 282, 640, 84};
constexpr int cell_count = 21;
constexpr int cell_pitch = 25;
constexpr Rect first_cell{109, 303, 24, 55};
constexpr int legend_x = 101;
constexpr Point first_pip{138, 294};
constexpr int pip_pitch = 10;
constexpr Point overview{322, 289};
constexpr int pixels_per_roll = 3;
// Offsets from the top of a cell.
constexpr int number_y = 8;
constexpr int minis_y = 21;
constexpr int dealt_y = 35;
constexpr int taken_y = 45;
constexpr std::size_t minis_in_row = 3;
constexpr std::size_t max_minis = 6;

Rect arrow_area(int direction) {
    return {direction < 0 ? first_cell.x - 8 : first_cell.x + cell_count * cell_pitch - 1, first_cell.y, 7, 24};
}

/// At most four characters, which is all that a cell has room for.
std::string compact(int loss) {
    const int size = std::abs(loss);
    const std::string digits =
        size < (loss < 0 ? 1'000 : 10'000) ? std::to_string(size) : std::to_string(size / 1'000) + "k";
    return loss < 0 ? "+" + digits : digits;
}

} // namespace

BreathStrip::BreathStrip(Engine& engine, const LoadoutArt& loadout_art, bool shows_rival)
    : engine_(engine), loadout_art_(loadout_art), hud_(engine.atlases.load("duel_hud")), shows_rival_(shows_rival) {}

void BreathStrip::open(const BreathDuel& duel) {
    duel_ = duel;
    cells_.clear();
    for (const int number : numbers_in_reach(duel)) {
        cells_.emplace(number, preview(duel, number));
    }
    cursor_ = face_ = duel.face;
    free_steps_ = free_steps(duel);
    first_ = std::clamp(face_ - cell_count / 2, 0, max_roll + 1 - cell_count);
    forecast_rival();
}

void BreathStrip::clear() {
    cells_.clear();
    rival_cells_.clear();
}

void BreathStrip::forecast_rival() {
    rival_cells_.clear();
    if (const std::optional<BreathDuel> passed = shows_rival_ ? after_passing(duel_, cursor_) : std::nullopt) {
        for (const int number : numbers_in_reach(*passed)) {
            rival_cells_.emplace(number, preview(*passed, number));
        }
    }
}

std::optional<BreathStrip::Span> BreathStrip::rival_reach() const {
    return rival_cells_.empty() ? std::nullopt
                                : std::optional{Span{rival_cells_.begin()->first, rival_cells_.rbegin()->first}};
}

BreathStrip::Preview BreathStrip::preview(const BreathDuel& duel, int number) const {
    Preview cell{.cost = blow_cost(duel, number).value(), .forecast = breath::forecast(duel, number)};
    const auto loss = [&](int side) { return duel.vitals.at(side).energy - cell.forecast.after().at(side).energy; };
    cell.dealt = loss(1 - duel_.chooser);
    cell.taken = loss(duel_.chooser);
    const CombatEvent* last = nullptr;
    for (const CombatEvent& event : cell.forecast.events) {
        if (event.is_from_item() && (last == nullptr || !same_cause(*last, event))) {
            cell.minis.push_back({duel.sides.at(event.from).items.at(event.slot)->icon, event.from != duel_.chooser});
        }
        last = &event;
    }
    cell.minis.resize(std::min(cell.minis.size(), max_minis));
    if (cell.forecast.caught_by != nullptr) {
        cell.mark = &loadout_art_.duel("mark_" + cell.forecast.caught_by->mark);
    }
    return cell;
}

std::optional<int> BreathStrip::beside(int direction) const {
    const auto here = cells_.find(cursor_);
    if (direction < 0) {
        return here != cells_.begin() ? std::optional{std::prev(here)->first} : std::nullopt;
    }
    return std::next(here) != cells_.end() ? std::optional{std::next(here)->first} : std::nullopt;
}

std::optional<int> BreathStrip::number_at(Point at) const {
    for (int number = first_; number < first_ + cell_count; ++number) {
        if (cells_.contains(number) && area_of(number).contains(at)) {
            return number;
        }
    }
    return std::nullopt;
}

void BreathStrip::move_to(int number) {
    cursor_ = number;
    forecast_rival();
    if (const std::optional<Span> reach = rival_reach();
        reach && engine_.input.last_device().kind != DeviceKind::mouse) {
        first_ = std::min(std::max(first_, reach->high + 1 - cell_count), reach->low);
    }
    first_ = std::clamp(first_, number + 1 - cell_count, number);
}

int BreathStrip::arrow_at(Point at) const {
    for (const int direction : {-1, 1}) {
        if (has_more_cells(direction) && arrow_area(direction).contains(at)) {
            return direction;
        }
    }
    return 0;
}

bool BreathStrip::has_more_cells(int direction) const {
    return !cells_.empty() &&
           (direction < 0 ? cells_.begin()->first < first_ : cells_.rbegin()->first >= first_ + cell_count);
}

Rect BreathStrip::area_of(int number) const {
    return first_cell.moved({(number - first_) * cell_pitch, 0});
}

void BreathStrip::draw(const Vitals& vitals, int max_breath, bool choosing) const {
    Canvas& canvas = engine_.canvas;
    canvas.box(engine_.kit("panel"), panel);
    draw_breath(vitals, max_breath, choosing ? cells_.at(cursor_).cost : 0);
    draw_overview();
    canvas.sprite(loadout_art_.duel("mini/strike"), {legend_x, first_cell.y + dealt_y + 3});
    canvas.sprite(loadout_art_.duel("mini/heart"), {legend_x, first_cell.y + taken_y + 3});
    for (int number = first_; number < first_ + cell_count; ++number) {
        draw_cell(number);
    }
    for (const int direction : {-1, 1}) {
        if (has_more_cells(direction)) {
            canvas.sprite(engine_.kit(direction < 0 ? "arrow_left" : "arrow_right"), arrow_area(direction).centre());
        }
    }
    draw_cursor();
}

void BreathStrip::draw_rival_reach(const Clip& bracket, Colour colour) const {
    Canvas& canvas = engine_.canvas;
    const auto [low, high] = rival_reach().value();
    const int left = area_of(std::max(low, first_)).x - 2;
    const int right = area_of(std::min(high, first_ + cell_count - 1)).right() + 2;
    canvas.box(bracket, {left, first_cell.y - 1, right - left, first_cell.height + 2});
    canvas.fill({overview.x + low * pixels_per_roll, overview.y - 3, (high + 1 - low) * pixels_per_roll, 3}, colour);
    draw_cursor();
}

void BreathStrip::draw_cursor() const {
    Canvas& canvas = engine_.canvas;
    if (!cells_.empty()) {
        canvas.box(loadout_art_.duel("cell_cursor"), area_of(cursor_).inset(-2));
        if (face_ >= first_ && face_ < first_ + cell_count) {
            canvas.sprite(loadout_art_.duel("home"), {area_of(face_).centre().x, first_cell.y + 1});
        }
    }
}

void BreathStrip::draw_cell(int number) const {
    Canvas& canvas = engine_.canvas;
    const Rect area = area_of(number);
    const int middle = area.centre().x;
    const bool in_reach = cells_.contains(number);
    if (!in_reach && !rival_cells_.contains(number)) {
        canvas.box(loadout_art_.duel("cell_far"), area);
        if (!cells_.empty()) {
            canvas.text(std::to_string(number), {middle, area.y + number_y}, styles::body.in(colours::slate).centred());
        }
        return;
    }
    const Preview& cell = (in_reach ? cells_ : rival_cells_).at(number);
    canvas.box(loadout_art_.duel(std::string{"cell_"}.append(in_reach ? style_of(band_of(number)).id : "far")), area);
    if (cell.mark != nullptr) {
        canvas.sprite(loadout_art_.duel("caught"), {middle, area.y + number_y + capital_height(Face::bold) / 2});
        if (cell.minis.empty()) {
            canvas.sprite(*cell.mark, {middle, area.y + dealt_y - 4}, {.window = area.inset(1)});
        }
    }
    const TextStyle plain = in_reach ? styles::bold : styles::body.in(colours::silver);
    canvas.text(std::to_string(number), {middle, area.y + number_y},
                (number == cursor_ ? styles::heading : plain).centred());
    const auto place_of = [&](std::size_t index) {
        const auto in_row =
            static_cast<int>(std::min(cell.minis.size() - index / minis_in_row * minis_in_row, minis_in_row));
        return Point{middle + (2 * static_cast<int>(index % minis_in_row) + 1 - in_row) * 7 / 2,
                     area.y + minis_y + static_cast<int>(index / minis_in_row) * 8};
    };
    // The frames are wider than their icons, so draw every frame before any icon.
    for (std::size_t index = 0; index < cell.minis.size(); ++index) {
        if (cell.minis[index].hostile) {
            canvas.sprite(loadout_art_.duel("hostile"), place_of(index));
        }
    }
    for (std::size_t index = 0; index < cell.minis.size(); ++index) {
        canvas.sprite(loadout_art_.mini(cell.minis[index].icon), place_of(index));
    }
    const auto draw_loss = [&](int loss, int y, Colour of_loss, Colour of_gain) {
        canvas.text(loss == 0 ? "-" : compact(loss), {middle, area.y + y},
                    styles::body.in(loss == 0  ? colours::slate
                                    : loss > 0 ? of_loss
                                               : of_gain)
                        .centred());
    };
    draw_loss(cell.dealt, dealt_y, colours::gold, colours::orchid);
    draw_loss(cell.taken, taken_y, colours::coral, colours::lime);
}

void BreathStrip::draw_breath(const Vitals& vitals, int max_breath, int cost) const {
    Canvas& canvas = engine_.canvas;
    canvas.text(engine_.strings("bout.breath"), first_pip + Point{-8, -3}, styles::body.in(colours::sky).flush_right());
    // With many pips, the spacing shrinks to leave room for the free steps label.
    const int pitch = std::min(pip_pitch, 130 / max_breath);
    for (int pip = 0; pip < max_breath; ++pip) {
        const char* look = pip >= vitals.breath          ? "breath_empty"
                           : pip >= vitals.breath - cost ? "breath_spent"
                                                         : "breath_full";
        canvas.sprite(loadout_art_.duel(look), first_pip + Point{pip * pitch, 0});
    }
    if (free_steps_ > 0 && !cells_.empty()) {
        canvas.text(engine_.strings("bout.free", {{"steps", free_steps_}}), first_pip + Point{max_breath * pitch, -3},
                    styles::body.in(colours::aqua));
    }
}

void BreathStrip::draw_overview() const {
    Canvas& canvas = engine_.canvas;
    canvas.sprite(hud_->clip("track"), overview);
    if (!cells_.empty()) {
        const int low = cells_.begin()->first;
        const Rect reach{overview.x + low * pixels_per_roll, overview.y,
                         (cells_.rbegin()->first + 1 - low) * pixels_per_roll, 10};
        canvas.sprite(hud_->clip("track_lit"), overview, {.window = reach});
        canvas.sprite(hud_->clip("marker"), overview + Point{cursor_ * pixels_per_roll + 1, 0});
    }
}

} // namespace breath
