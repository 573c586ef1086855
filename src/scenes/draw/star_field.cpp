#include "scenes/draw/star_field.hpp"

#include "base/text_folding.hpp"
#include "engine/easing.hpp"
#include "engine/engine.hpp"
#include "rules/dice.hpp"
#include "rules/draw_show.hpp"

namespace breath {
namespace {

constexpr Rect names_area{4, 60, 632, 278};
constexpr Rect stars_area{6, 8, 628, 326};
/// About how many stars are drawn at each of the two larger sizes.
constexpr double bright_stars = 170;
constexpr double small_stars = 900;
constexpr int max_fading_stars = 120;
constexpr int min_plated_pitch = 16;

/// The layout of up to `capacity` names.
struct NameTable {
    int capacity;
    int min_columns;
    int pitch;
    Face face;
};

constexpr std::array<NameTable, 6> name_tables{{{3, 1, 52, Face::title},
                                                {max_finalists, 2, 52, Face::title},
                                                {18, 2, 30, Face::title},
                                                {36, 3, 23, Face::bold},
                                                {56, 4, 19, Face::bold},
                                                {max_named_field, 5, 12, Face::body}}};

/// Pads a final number, so that ticket 9 comes before ticket 10.
std::string alphabetical_key(std::string_view name) {
    constexpr std::size_t padded_digits = 9;
    std::string key = folded(name);
    const std::size_t number = key.find_last_not_of("0123456789") + 1;
    const std::size_t digits = key.size() - number;
    return key.insert(number, digits > 0 && digits < padded_digits ? padded_digits - digits : 0, '0');
}

} // namespace

StarField::StarField(Engine& engine, const Atlas& art, std::span<const int> entrants)
    : engine_(engine), art_(art), left_(static_cast<int>(entrants.size())) {
    for (const int entrant : entrants) {
        Random scatter{static_cast<std::uint64_t>(entrant)};
        // The stars thin out towards the horizon.
        const int lowest = stars_area.bottom() - scatter.between(0, 50);
        stars_.push_back({{scatter.between(stars_area.x, stars_area.right()), scatter.between(stars_area.y, lowest)},
                          scatter.between(0, max_entrants) / double{max_entrants}});
    }
}

void StarField::line_up(std::span<const EntrantName> names) {
    const NameTable& table = *std::find_if(name_tables.begin(), name_tables.end() - 1,
                                           [this](const NameTable& tried) { return left_ <= tried.capacity; });
    const int max_rows = names_area.height / table.pitch;
    const int columns = std::max(table.min_columns, (left_ + max_rows - 1) / max_rows);
    const int rows = (left_ + columns - 1) / columns;
    const int width = std::min(names_area.width / columns, names_area.width * 2 / 3);
    const Point corner = names_area.centre() - Point{columns * width / 2, rows * table.pitch / 2};
    const int gap = table.pitch / 12;
    const int room = width - (table.pitch < min_plated_pitch ? 6 : 2 * gap + 10);

    std::vector<std::pair<std::string, int>> order;
    order.reserve(left_);
    for (int index = 0; index < left_; ++index) {
        // Equal names go by their stars, since the index would tell who leaves first.
        order.emplace_back(alphabetical_key(names[index].full) + '\t' + std::to_string(stars_[index].rank), index);
    }
    std::sort(order.begin(), order.end());

    std::vector<NameTag> tags(left_);
    for (int place = 0; place < left_; ++place) {
        const int index = order[place].second;
        const EntrantName& name = names[index];
        const bool fits = engine_.canvas.width(name.brief, table.face) <= room;
        const Face smaller = table.face == Face::title ? Face::bold : Face::body;
        const Face face = fits ? table.face : smaller;
        const Rect cell{corner.x + place / rows * width, corner.y + place % rows * table.pitch, width, table.pitch};
        tags[index] = {name.fitted(engine_.canvas.font(face), room), face, cell.inset(gap)};
    }
    old_tags_ = std::exchange(tags_, std::move(tags));
    slid_ = 0;
}

void StarField::draw(Point offset) const {
    if (tags_.empty()) {
        draw_stars(offset);
    } else if (tags_.front().area.height < min_plated_pitch) {
        // Small names have no plates to set them off from the sky.
        engine_.canvas.fill(screen, colours::ink.with_alpha(static_cast<std::uint8_t>(nearest(150 * slid_))));
    }
    for (int index = 0; index < std::ssize(tags_); ++index) {
        draw_name(index, offset);
    }
}

void StarField::draw_stars(Point offset) const {
    Canvas& canvas = engine_.canvas;
    const bool twinkles = engine_.comfort.flashes && !engine_.comfort.reduced_motion;
    const std::array clips{&art_.clip("star_bright"), &art_.clip("star_small"), &art_.clip("star_speck")};
    for (int index = 0; index < left_; ++index) {
        const auto& [at, rank] = stars_[index];
        const int size = (rank * left_ > bright_stars ? 1 : 0) + (rank * left_ > small_stars ? 1 : 0);
        canvas.sprite(*clips.at(size), at + offset, {.time = twinkles ? canvas.clock() + at.x * 0.37 : 0});
    }
    const Clip& fading = art_.clip("star_fading");
    const int count = twinkles ? std::min({static_cast<int>(stars_.size()) - left_, left_ / 6, max_fading_stars}) : 0;
    for (int age = 0; age < count; ++age) {
        canvas.sprite(fading, stars_[left_ + age].at + offset, {.time = fading.seconds() * age / count});
    }
}

void StarField::draw_name(int index, Point offset) const {
    const double share = engine_.comfort.reduced_motion ? 1 : ease_in_out(slid_);
    const NameTag& goal = tags_[index];
    const Point star = stars_[index].at - Point{goal.area.width / 2, 0};
    const Rect from = old_tags_.empty() ? goal.area.moved(star - goal.area.corner()) : old_tags_[index].area;
    const auto between = [share](int start, int end) { return nearest(std::lerp(start, end, share)); };
    const Rect area{between(from.x, goal.area.x) + offset.x, between(from.y, goal.area.y) + offset.y,
                    between(from.width, goal.area.width), between(from.height, goal.area.height)};
    // The larger text waits until its plate has grown.
    const NameTag& tag = area.width < goal.area.width - 4 ? old_tags_[index] : goal;
    const bool lit = index < left_;
    const bool plated = area.height >= min_plated_pitch;
    if (plated) {
        engine_.canvas.box(art_.clip(lit ? "name_plate" : "name_plate_out"), area);
    }
    const TextStyle style{tag.face, lit ? colours::cream : colours::shade,
                          lit && tag.face == Face::title ? colours::gold : colours::none};
    engine_.canvas.text(tag.text, area.centre() - Point{0, capital_height(tag.face) / 2},
                        style.centred().within(tag.area.width - (tag.area.height >= min_plated_pitch ? 10 : 2)));
}

} // namespace breath
