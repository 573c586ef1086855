#include "scenes/draw/last_circle.hpp"

#include "engine/engine.hpp"
#include "scenes/campfire/name_tags.hpp"
#include "scenes/common/cycled.hpp"

#include <set>

namespace breath {
namespace {

constexpr int grown_up_look_count = 8;
constexpr std::size_t max_large_tag_lines = 2;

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
    : engine_(engine), show_(show), camp_(engine, stage, effects, dressed_finalists(show)) {
    for (int seat = 0; seat < left(); ++seat) {
        camp_.set_short_name(seat, names[seat].brief);
    }
    if (left() > 1) {
        // Two who sat side by side at the front would have no room for their tags.
        camp_.ring().face(0, 0, 0);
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

void LastCircle::draw_tags() const {
    Canvas& canvas = engine_.canvas;
    std::vector<NameTag> tags = lay_out_tags(canvas, camp_, Face::title);
    const bool fit =
        std::ranges::all_of(tags, [](const NameTag& tag) { return tag.lines.size() <= max_large_tag_lines; });
    const Face face = fit ? Face::title : Face::bold;
    if (!fit) {
        tags = lay_out_tags(canvas, camp_, face);
    }
    for (const NameTag& tag : tags) {
        draw_tag_string(canvas, camp_, tag);
    }
    for (NameTag& tag : tags) {
        // The token is a secret until it is called.
        tag.token_room = 0;
        draw_name_tag(engine_, camp_, tag, {face, tag.child == counted() ? colours::gold : colours::white}, "");
    }
    if (const std::optional<int> seat = counted()) {
        const Point head = camp_.head(*seat);
        const Rect bubble = above_tags({head.x - 21, head.y - 48, 42, 41}, tags);
        canvas.box(engine_.kit("bubble"), {bubble.x, bubble.y, bubble.width, 35});
        canvas.sprite(engine_.kit("bubble_tail"), {head.x, bubble.y + 34});
        canvas.text(std::to_string(number_), {head.x, bubble.y + 7},
                    (number_ == count_->token ? styles::numerals.in(colours::coral) : styles::numerals).centred());
    }
}

} // namespace breath
