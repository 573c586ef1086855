#include "scenes/party/initials.hpp"

#include "base/text.hpp"
#include "base/text_folding.hpp"
#include "data/high_scores.hpp"
#include "engine/engine.hpp"
#include "scenes/common/cycled.hpp"

namespace breath {
namespace {

constexpr int wheel_size = 32;
constexpr int wheel_pitch = 42;
constexpr int arrow_room = 14;
constexpr int last_place = initials_length - 1;
constexpr std::size_t alphabet = 26;

} // namespace

Initials::Initials(Engine& engine, Point top_centre)
    : engine_(engine), top_centre_(top_centre), letters_(initials_length, 'A') {}

bool Initials::handle(const InputEvent& event) {
    if (is_press(event, Action::confirm)) {
        const bool done = place_ == last_place;
        move(1);
        return done;
    }
    if (const auto* press = std::get_if<Press>(&event)) {
        if (press->action == Action::up || press->action == Action::down) {
            turn(press->action == Action::up ? 1 : -1);
        } else if (press->action == Action::left || press->action == Action::right) {
            move(press->action == Action::right ? 1 : -1);
        } else if (press->action == Action::back || press->action == Action::erase) {
            move(full_ ? 0 : -1);
            letters_.at(place_) = press->device.kind == DeviceKind::keyboard ? 'A' : letters_.at(place_);
        }
    } else if (const auto* typed = std::get_if<TypedText>(&event)) {
        type(typed->text);
    } else if (const auto* scroll = std::get_if<Scroll>(&event)) {
        turn(-scroll->rows);
    } else if (const auto* click = std::get_if<Click>(&event)) {
        for (int place = 0; place <= last_place; ++place) {
            const Rect area = wheel(place);
            if (Rect{area.x, area.y - arrow_room, area.width, area.height + 2 * arrow_room}.contains(click->at)) {
                place_ = place;
                full_ = false;
                turn(click->at.y < area.centre().y ? 1 : -1);
            }
        }
    }
    return false;
}

void Initials::draw() const {
    Canvas& canvas = engine_.canvas;
    for (int place = 0; place <= last_place; ++place) {
        const Rect area = wheel(place);
        const Point middle = area.centre();
        canvas.box(engine_.kit(place == place_ ? "field_focus" : "field"), area);
        canvas.text(letters_.substr(place, 1), middle - Point{0, capital_height(Face::title) / 2},
                    styles::title.centred());
        canvas.sprite(engine_.kit("arrow_up"), {middle.x, area.y - 8});
        canvas.sprite(engine_.kit("arrow_down"), {middle.x, area.bottom() + 8});
    }
    canvas.box(engine_.kit("focus_ring"), wheel(place_).inset(-3));
}

void Initials::reset() {
    letters_.assign(initials_length, 'A');
    place_ = 0;
    full_ = false;
}

Rect Initials::wheel(int place) const {
    return {top_centre_.x + place * wheel_pitch - (last_place * wheel_pitch + wheel_size) / 2,
            top_centre_.y + arrow_room, wheel_size, wheel_size};
}

void Initials::type(std::string_view text) {
    // Several letters at once are the initials from their start.
    if (character_count(text) > 1) {
        reset();
    }
    for (const char letter : folded(excerpt(text))) {
        if (letter >= 'a' && letter <= 'z' && !full_) {
            letters_.at(place_) = static_cast<char>(letter - 'a' + 'A');
            full_ = place_ == last_place;
            place_ = std::min(place_ + 1, last_place);
            engine_.audio.play("type");
        }
    }
}

void Initials::turn(int step) {
    char& letter = letters_.at(place_);
    letter = static_cast<char>('A' + cycled(letter - 'A', step, alphabet));
    engine_.audio.play("move");
}

void Initials::move(int step) {
    place_ = std::clamp(place_ + step, 0, last_place);
    full_ = false;
    engine_.audio.play("move");
}

} // namespace breath
