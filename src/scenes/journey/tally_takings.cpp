#include "scenes/journey/tally_takings.hpp"

#include "engine/engine.hpp"
#include "journey/tally.hpp"
#include "scenes/common/numbers.hpp"
#include "scenes/common/tooltips.hpp"
#include "scenes/energy/stone_wall.hpp"
#include "scenes/energy/tally_display.hpp"

namespace breath {
namespace {

constexpr Rect takings_plate{484, 53, 152, 58};
constexpr Point ember_landing = takings_plate.corner() + Point{13, 9};
constexpr double ember_flight_seconds = 0.3;
constexpr double all_embers_seconds = 2;

} // namespace

TallyTakings::TallyTakings(Engine& engine, const LoadoutArt& art, const Run& run)
    : engine_(engine), art_(art), run_(run) {
    for (int stone = 1; run.knows(Idea::embers) && stone < run.path.number; ++stone) {
        if (lights_on(run.satchel, stone) > 1) {
            ember_stones_.push_back(stone);
        }
    }
}

void TallyTakings::perform(Timeline& timeline, Stage& stage, const Atlas& effects) {
    for (const int stone : ember_stones_) {
        const double seconds =
            std::min(ember_flight_seconds, all_embers_seconds / static_cast<double>(ember_stones_.size()));
        timeline.then([this, &stage, stone, seconds] {
            const Point from = StoneWall::stone_area(run_.path.number, stone).centre();
            embers_.push_back(stage.add_actor(art_.emblem("ember"), {from, depths::over_panels + 1}));
            stage.send(embers_.back(), {{ember_landing, seconds, ease_none, 24}});
        });
        timeline.wait(seconds).then([this, &stage, &effects] { land(stage, effects); });
    }
}

void TallyTakings::land(Stage& stage, const Atlas& effects) {
    engine_.audio.play(rising_note(landed_, ember_stones_.size()));
    stage.world().destroy(embers_.at(landed_++));
    stage.add_effect(effects.clip("sparkle"), ember_landing, depths::over_panels);
}

void TallyTakings::complete(Stage& stage) {
    for (; landed_ < embers_.size(); ++landed_) {
        stage.world().destroy(embers_[landed_]);
    }
    landed_ = ember_stones_.size();
    is_complete_ = true;
}

void TallyTakings::draw() const {
    Canvas& canvas = engine_.canvas;
    const Strings& say = engine_.strings;
    for (std::size_t index = 0; index < landed_; ++index) {
        const Rect stone = StoneWall::stone_area(run_.path.number, ember_stones_[index]);
        canvas.sprite(art_.emblem("ember"), {stone.right() - 4, stone.y + 4});
    }
    const bool has_embers = run_.knows(Idea::embers);
    const int rows = (has_embers ? 3 : 0) + (is_complete_ ? 1 : 0);
    if (rows == 0) {
        return;
    }
    constexpr int pitch = 13;
    canvas.box(engine_.kit("field"), {takings_plate.x, takings_plate.y, takings_plate.width, rows * pitch + 6});
    Point at = takings_plate.corner() + Point{7, 6};
    const auto row = [&](const Clip& icon, const char* label, const std::string& figure, const TextStyle& style) {
        art_.draw_icon_text(icon, say(label), at, styles::quiet);
        canvas.text(figure, {takings_plate.right() - 8, at.y}, style.flush_right());
        at.y += pitch;
    };
    if (has_embers) {
        const int flying = static_cast<int>(ember_stones_.size() - landed_);
        row(art_.emblem("mini/ember"), "tally.lit_twice", with_sign(say, static_cast<int>(landed_)), styles::bold);
        row(art_.emblem("mini/ember"), "tally.bonus", with_sign(say, run_.bonus_embers), styles::bold);
        row(art_.emblem("ember"), "tally.your_embers", grouped(say, std::max(run_.embers - flying, 0)),
            styles::heading);
    }
    if (is_complete_) {
        row(engine_.kit("icon_energy"), "tally.your_energy", grouped(say, run_.energy), styles::bold.in(colours::lime));
    }
}

int TallyTakings::draw_charm(Point corner, int width) const {
    if (run_.path.charm == nullptr || !is_complete_) {
        return 0;
    }
    Canvas& canvas = engine_.canvas;
    const Charm& charm = *run_.path.charm;
    const std::string text = trait_text(engine_.strings, charm, hero_holder(run_));
    const Rect words{corner.x + 8, corner.y + 35, width - 16, canvas.height(text, width - 16)};
    const Rect card{corner.x, corner.y, width, words.bottom() + 5 - corner.y};
    canvas.box(art_.planning("charm_card_lit"), card);
    canvas.sprite(art_.icon(charm), corner + Point{20, 20});
    canvas.text(engine_.strings("tally.charm"), corner + Point{36, 10}, styles::quiet);
    canvas.text(trait_name(engine_.strings, charm), corner + Point{36, 22}, styles::body.in(colours::gold));
    canvas.paragraph(text, words);
    return card.height;
}

} // namespace breath
