#include "scenes/common/hold_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "engine/ui/glyphs.hpp"

namespace breath {
namespace {

constexpr Rect hold_panel{170, 124, 300, 112};
constexpr int repeats_in_two_seconds = 22;

/// A key such as Tab is on the left half of the keyboard, but whoever has all of it confirms with Enter.
Device asker_in(const SharedGame& game, Device last) {
    const bool is_players = last == game.devices[0] || last == game.devices[1];
    return last.kind == DeviceKind::keyboard && !is_players ? Device{} : last;
}

} // namespace

HoldScene::HoldScene(Engine& engine, const SharedGame& game, std::string title, std::function<void()> on_held)
    : MenuScene(engine), game_(game), title_(std::move(title)), on_held_(std::move(on_held)),
      asker_(asker_in(game, engine.input.last_device())), meter_(engine, repeats_in_two_seconds) {
    engine.audio.play("alert");
}

void HoldScene::draw(Canvas& /*canvas*/) const {
    const Point top{hold_panel.centre().x, hold_panel.y};
    draw_titled_panel(engine(), hold_panel, title_);
    draw_prompt_row(engine(), {{{Action::confirm}, say("hold.agree"), asker_}}, top + Point{0, 28}, Align::centre,
                    styles::heading);
    meter_.draw(top + Point{0, 52});
    std::vector<Prompt> refusals{{{Action::back}, say("hold.or"), game_.devices[0]},
                                 {{Action::back}, say("hold.refuse"), game_.devices[1]}};
    const Glyph first = glyphs_of(engine(), refusals[0]).front();
    const Glyph second = glyphs_of(engine(), refusals[1]).front();
    if (first.picture == second.picture && first.text == second.text) {
        refusals.erase(refusals.begin());
    }
    draw_prompt_row(engine(), refusals, top + Point{0, 80}, Align::centre, styles::bold);
}

bool HoldScene::intercept(const InputEvent& event) {
    if (meter_.handle(event)) {
        on_held_();
        close();
    }
    return false;
}

} // namespace breath
