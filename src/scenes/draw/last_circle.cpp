#include "scenes/draw/last_circle.hpp"

#include "engine/engine.hpp"
#include "scenes/common/cycled.hpp"

#include <set>

namespace breath {
namespace {

constexpr int grown_up_look_count = 8;
constexpr int finalist_label_height = 17;
constexpr int finalist_label_room = 112;
constexpr int lowest_finalist_label = 324;

/// The circle picks a look to suit each name. Most are then swapped for a grown-up's.
std::vector<Camper> dressed_finalists(const DrawShow& show) {
    Circle circle;
    for (const Child& finalist : show.circle) {
        circle.add(finalist);
    }
    std::set<int> taken;
    for (std::size_t seat = 0; seat < show.circle.size(); ++seat) {
        int& look = circle.campers[seat].look;
        const int entrant = show.field[seat];
        const int grown_up = (2 * entrant + look % 2) % grown_up_look_count;
        for (int step = 0; step < grown_up_look_count && look < look_count && entrant % 5 != 4; step += 2) {
            if (const int tried = (grown_up + step) % grown_up_look_count; taken.insert(tried).second) {
                look = look_count + tried;
            }
        }
    }
    return circle.campers;
}

/// The counts slow down as the circle shrinks.
double seconds_per_number_among(int seated) {
    return 0.14 + 0.8 / seated;
}

} // namespace

LastCircle::LastCircle(Engine& engine, Stage& stage, const Atlas& effects, const DrawShow& show,
                       std::span<const EntrantName> names)
    : engine_(engine), show_(show), names_(names), camp_(engine, stage, effects, dressed_finalists(show)) {
    if (left() > 1) {
        // With a gap at the front, nobody hides the fire.
        camp_.ring().face(0, 1, 0.5);
    }
}

bool LastCircle::play_count(Timeline& timeline) {
    if (counts_begun_ == show_.result.counts.size()) {
        return false;
    }
    count_ = &show_.result.counts[counts_begun_++];
    number_ = 0;
    const std::vector<int>& seated = camp_.seated();
    const int out = count_->out;
    const auto first = static_cast<int>(std::find(seated.begin(), seated.end(), count_->first) - seated.begin());
    const int way = count_->direction == Direction::anticlockwise ? 1 : -1;
    timeline.wait(0.45);
    for (int said = 0; said < count_->token; ++said) {
        timeline.then([this, seat = seated[cycled(first, way * said, seated.size())]] {
            ++number_;
            camp_.point_at(seat);
            engine_.audio.play("count");
        });
        timeline.wait(seconds_per_number_among(left()));
    }
    timeline.then([this, out] {
        camp_.point_at(std::nullopt);
        camp_.get_up(out);
        engine_.audio.play("out");
    });
    timeline.wait(camp_.clip(out, "rise").seconds()).then([this, out] { camp_.walk_to_marshmallows(out); });
    timeline.over(0.4, [this, out](double closed) { camp_.ring().set_presence(out, 1 - ease_in_out(closed)); });
    return true;
}

std::vector<const Clip*> LastCircle::cheers() const {
    std::vector<const Clip*> clips;
    clips.reserve(show_.circle.size());
    for (int seat = 0; seat < std::ssize(show_.circle); ++seat) {
        clips.push_back(&camp_.clip(seat, "cheer"));
    }
    return clips;
}

void LastCircle::draw_spotlight(const Atlas& art) const {
    if (const std::optional<int> seat = counted(); seat && engine_.comfort.flashes) {
        engine_.canvas.sprite(art.clip("spotlight"), camp_.feet(*seat), {.opacity = 0.55});
    }
}

void LastCircle::draw_labels(const Atlas& art) const {
    Canvas& canvas = engine_.canvas;
    for (const int seat : camp_.seated()) {
        const EntrantName& name = names_[seat];
        const Face face = canvas.width(name.brief, Face::bold) <= finalist_label_room ? Face::bold : Face::body;
        const std::string text = name.fitted(canvas.font(face), finalist_label_room);
        const Rect area = label_area(seat, std::min(canvas.width(text, face), finalist_label_room) + 12);
        const bool lit = seat == counted();
        canvas.box(lit ? engine_.kit("button_focus") : art.clip("name_plate"), area);
        canvas.text(text, area.centre() - Point{0, 3},
                    TextStyle{face, lit ? colours::white : colours::cream}.centred().within(finalist_label_room));
        if (lit) {
            const Point head = camp_.head(seat);
            const Rect bubble{head.x - 21, std::min(head.y, area.y) - 42, 42, 35};
            canvas.box(engine_.kit("bubble"), bubble);
            canvas.sprite(engine_.kit("bubble_tail"), {head.x, bubble.bottom() - 1});
            canvas.text(std::to_string(number_), {head.x, bubble.y + 7},
                        (number_ == count_->token ? styles::numerals.in(colours::coral) : styles::numerals).centred());
        }
    }
}

/// Over the head at the back of the ring. In front, where that would cover a face, it is beside or under the feet.
Rect LastCircle::label_area(int seat, int width) const {
    const Point feet = camp_.feet(seat);
    const Point from_fire = feet - Ring::centre;
    Point top{feet.x, camp_.head(seat).y - finalist_label_height - 3};
    if (from_fire.y > 16) {
        const int aside = std::abs(from_fire.x) < 40 ? 0 : width / 2 + 18;
        top = {feet.x + (from_fire.x < 0 ? -aside : aside), std::min(feet.y - 8, lowest_finalist_label)};
    }
    return {top.x - width / 2, top.y, width, finalist_label_height};
}

} // namespace breath
