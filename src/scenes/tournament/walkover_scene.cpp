#include "scenes/tournament/walkover_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"

namespace breath {
namespace {

constexpr Rect walkover_panel{130, 90, 380, 180};
constexpr Tiles walkover_buttons{{144, 168, 172, 22}, 2, 8};
constexpr Rect walkover_help{146, 200, 348, 36};
constexpr Rect walkover_back{260, 238, 120, 20};

Point portrait_over(const Rect& button) {
    return {button.centre().x, button.y - 24};
}

} // namespace

WalkoverScene::WalkoverScene(Context& context, TournamentStore& store, int match)
    : TournamentScene(context, store), view_(engine(), store.get()), rivals_(view_.bracket.rivals(match)) {}

void WalkoverScene::draw(Canvas& canvas) const {
    draw_titled_panel(engine(), walkover_panel, say("tournament.walkover"));
    canvas.text(say("tournament.ask_walkover"), {walkover_panel.centre().x, 110}, styles::bold.centred());
    for (const int side : {0, 1}) {
        const bool chosen = menu().focused()->area == walkover_buttons[side];
        view_.draw_portrait(engine(), rivals_.at(side), portrait_over(walkover_buttons[side]),
                            chosen ? TournamentView::Ring::won : TournamentView::Ring::waiting, 1 - 2 * side);
    }
    canvas.paragraph(say("tournament.about.walkover"), walkover_help, styles::quiet.centred());
    menu().draw();
}

std::vector<Control> WalkoverScene::controls() {
    std::vector<Control> all{back_button(walkover_back, "")};
    for (const int side : {0, 1}) {
        const Point face = portrait_over(walkover_buttons[side]);
        const auto send_through = [this, side] {
            close();
            decide({TournamentStep::Kind::walkover, rivals_.at(side).value()});
        };
        all.push_back({.id = "goes-through",
                       .area = walkover_buttons[side],
                       .picture = Rect{face.x, face.y, 0, 0}.inset(-19),
                       .label = view_.name(rivals_.at(side)),
                       .on_confirm = send_through});
    }
    return all;
}

} // namespace breath
