#include "scenes/tournament/walkover_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "party/players.hpp"

#include <utility>

namespace breath {
namespace {

constexpr Rect walkover_panel{114, 36, 412, 296};
constexpr Tiles walkover_buttons{{128, 232, 188, 22}, 2, 8};
constexpr Rect walkover_help{146, 263, 348, 36};
constexpr Rect walkover_back{260, 300, 120, 20};
constexpr int rival_cover_height = 156;

Rect cover_over(const Rect& button) {
    return {button.x, button.y - rival_cover_height - 3, button.width, rival_cover_height};
}

} // namespace

WalkoverScene::WalkoverScene(Context& context, TournamentStore& store, int match)
    : TournamentScene(context, store), view_(engine(), context.content, store.get()),
      rivals_(view_.bracket.rivals(match)), cover_(engine()) {
    for (const std::optional<int> rival : rivals_) {
        poses_.emplace_back(engine(), look_of(view_.players.at(rival.value()), context.content));
    }
}

void WalkoverScene::update(double /*seconds*/) {
    // The first control is the way back.
    if (const std::size_t focus = menu().focus_index(); std::exchange(last_focus_, focus) != focus && focus > 0) {
        poses_.at(focus - 1).flourish();
    }
}

void WalkoverScene::draw(Canvas& canvas) const {
    draw_titled_panel(engine(), walkover_panel, say("tournament.walkover"));
    canvas.text(say("tournament.ask_walkover"), {walkover_panel.centre().x, walkover_panel.y + 22},
                styles::bold.centred());
    for (const int side : {0, 1}) {
        cover_.draw(poses_.at(side), 3 - side, cover_over(walkover_buttons[side]), side == 1);
    }
    canvas.paragraph(say("tournament.about.walkover"), walkover_help, styles::quiet.centred());
    menu().draw();
}

std::vector<Control> WalkoverScene::controls() {
    std::vector<Control> all{back_button(walkover_back, "")};
    for (const int side : {0, 1}) {
        const auto send_through = [this, side] {
            close();
            decide({TournamentStep::Kind::walkover, rivals_.at(side).value()});
        };
        all.push_back({.id = "goes-through",
                       .area = walkover_buttons[side],
                       .picture = cover_over(walkover_buttons[side]),
                       .label = view_.name(rivals_.at(side)),
                       .on_confirm = send_through});
    }
    return all;
}

} // namespace breath
