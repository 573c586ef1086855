#include "scenes/breath_duel/puzzle_panel.hpp"

#include "engine/engine.hpp"
#include "engine/ui/layout.hpp"
#include "engine/ui/prompts.hpp"
#include "journey/duel/puzzle.hpp"
#include "scenes/common/numbers.hpp"
#include "scenes/common/tooltips.hpp"

namespace breath {
namespace {

constexpr Tiles roll_tabs{{240, 3, 52, 35}, puzzle_rounds, 2};
constexpr Rect stakes_panel{screen.width - 3 - side_panel_width, 48, side_panel_width, PuzzlePanel::bottom - 50};
constexpr Rect flee_button{stakes_panel.x + 3, stakes_panel.bottom() - 22, stakes_panel.width - 6, 19};

} // namespace

std::optional<int> PuzzlePanel::round_at(Point at) {
    for (int round = 1; round <= puzzle_rounds; ++round) {
        if (roll_tabs[round - 1].contains(at)) {
            return round;
        }
    }
    return std::nullopt;
}

bool PuzzlePanel::is_on_flee(Point at) {
    return flee_button.contains(at);
}

void PuzzlePanel::draw(const BreathDuel& duel, const PuzzleSketch* sketch, int viewed) const {
    std::vector<int> faces = coming_faces(duel);
    faces.insert(faces.begin(), duel.face);
    for (int round = 1; round <= puzzle_rounds; ++round) {
        const int ahead = round - duel.round;
        const bool is_sketched = sketch != nullptr && ahead >= 0 && ahead < std::ssize(sketch->steps());
        draw_roll(round, ahead >= 0 ? std::optional{faces.at(ahead)} : std::nullopt,
                  is_sketched ? &sketch->steps()[ahead] : nullptr, round == viewed);
    }
    draw_stakes(duel);
}

void PuzzlePanel::draw_roll(int round, std::optional<int> face, const PuzzleSketch::Step* step, bool is_viewed) const {
    Canvas& canvas = look_.engine.canvas;
    const Rect tab = roll_tabs[round - 1];
    canvas.box(look_.art.duel(is_viewed ? "plate_sum" : "plate_night"), tab);
    if (!face) {
        canvas.sprite(look_.engine.kit("icon_check"), tab.centre());
        return;
    }
    const Point top{tab.centre().x, tab.y + 5};
    const TextStyle style = is_viewed ? styles::title : styles::title.in(colours::pale);
    if (step != nullptr && step->number != *face) {
        canvas.text(std::to_string(*face) + "→" + std::to_string(step->number), top + Point{0, 4},
                    TextStyle{Face::bold, style.colour}.centred());
    } else {
        canvas.text(std::to_string(*face), top, style.centred());
    }
    if (step != nullptr) {
        const std::string dealt = shortened(look_.engine.strings, step->dealt);
        const int left = top.x - (canvas.width(dealt, Face::bold) + 9) / 2;
        canvas.sprite(look_.art.mini("strike"), {left + 3, tab.y + 26});
        canvas.text(dealt, {left + 9, tab.y + 23}, styles::bold.in(colours::white));
    }
}

void PuzzlePanel::draw_stakes(const BreathDuel& duel) const {
    Canvas& canvas = look_.engine.canvas;
    const Strings& say = look_.engine.strings;
    const Point corner = stakes_panel.corner();
    canvas.box(look_.art.duel("plate_night"), stakes_panel);
    if (prize_ != nullptr) {
        look_.art.draw_slot(held(*prize_), corner + Point{18, 18});
        canvas.text(say("puzzle.prize"), corner + Point{36, 8}, styles::quiet);
        canvas.text(trait_name(say, *prize_), corner + Point{36, 20},
                    styles::body.in(colours::gold).within(stakes_panel.width - 40));
    }
    const int bite = bite_of(duel.vitals);
    canvas.text(say(bite > 0 ? "puzzle.bite" : "puzzle.no_bite", {{"amount", grouped(say, bite)}}),
                corner + Point{5, 37}, bite > 0 ? styles::warning : styles::quiet);
    canvas.box(look_.engine.kit("tag"), flee_button);
    canvas.sprite(look_.art.emblem("flee"), {flee_button.right() - 11, flee_button.centre().y});
    const bool by_mouse = look_.engine.input.last_device().kind == DeviceKind::mouse;
    draw_prompt_row(look_.engine, {{{by_mouse ? Action::confirm : Action::erase}, say("puzzle.flee")}},
                    flee_button.corner() + Point{4, 3}, Align::left);
}

} // namespace breath
