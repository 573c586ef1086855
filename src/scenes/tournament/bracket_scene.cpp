#include "scenes/tournament/bracket_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "engine/ui/note_scene.hpp"
#include "scenes/common/particles.hpp"
#include "scenes/duel/seats.hpp"
#include "scenes/tournament/podium_scene.hpp"
#include "scenes/tournament/toss_scene.hpp"
#include "scenes/tournament/tournament_text.hpp"

namespace breath {
namespace {

constexpr Rect next_match_panel{187, 20, 266, 62};
constexpr std::array<Rect, 2> next_match_names{{{194, 36, 104, 24}, {342, 36, 104, 24}}};
constexpr Rect champion_name{194, 41, 252, 32};
constexpr Rect onward_button{250, 283, 140, 24};
constexpr Rect abandon_button{250, 314, 140, 20};
constexpr double opening_seconds = 0.3;
constexpr double arrival_seconds = 0.8;

} // namespace

BracketScene::BracketScene(Context& context, TournamentStore& store)
    : GameScene(context), store_(store), tournament_(store.get()), art_(engine().atlases.load("tournament")),
      hud_(engine().atlases.load("duel_hud")), effects_(engine().atlases.load("effects")),
      stage_(engine().atlases.load("stage_arena")), board_(engine(), *art_, tournament_) {
    set_sound("glade");
    add_fireflies(stage_, *effects_, screen);
    stage_.warm_up();
    if (std::exchange(store.has_new_result, false) && !tournament_.winners.empty()) {
        announce_result();
    }
}

void BracketScene::update(double seconds) {
    stage_.advance(seconds);
    timeline_.advance(seconds);
}

void BracketScene::draw(Canvas& canvas) const {
    stage_.draw(canvas);
    board_.draw();
    canvas.box(engine().kit("panel"), next_match_panel);
    const Bracket& bracket = board_.bracket();
    const std::optional<int> next = bracket.next();
    draw_ribbon(engine(), next ? match_title(engine().strings, *next) : say("tournament.champion"),
                {screen.centre().x, 0}, next_match_panel.width);
    if (next) {
        draw_next_match(canvas, *next);
        draw_tag(engine(),
                 say("tournament.progress", {{"number", bracket.played() + 1}, {"count", bracket.schedule().size()}}),
                 {screen.centre().x, next_match_panel.bottom() - 3}, styles::quiet, onward_button.width);
    } else {
        draw_large_name(canvas, board_.name(bracket.podium()[0]), champion_name);
    }
    menu().draw();
    stage_.draw_over_panels(canvas);
}

std::vector<Control> BracketScene::controls() {
    if (!board_.bracket().next()) {
        const auto show_podium = [this] { replace_all(maker<PodiumScene>(std::ref(context()), std::ref(store_))); };
        return {button(onward_button, "tournament.to_podium", "", show_podium, Look::primary)};
    }
    const auto start = [this] { start_match(); };
    return {button(onward_button, tournament_.picks.empty() ? "duel.start" : "tournament.resume", "icon_duel", start,
                   Look::primary),
            button(abandon_button, "tournament.abandon", "", [this] { ask_to_abandon(); })};
}

void BracketScene::announce_result() {
    const int match = board_.bracket().schedule().at(board_.bracket().played() - 1);
    if (!engine().comfort.reduced_motion) {
        board_.move_winner(match, 0);
        timeline_.wait(opening_seconds).over(arrival_seconds, [this, match](double share) {
            board_.move_winner(match, share);
        });
    }
    timeline_.then([this, match] {
        throw_sparkles(stage_, *effects_, board_.spot(match), 16);
        engine().audio.play("unlock");
    });
}

void BracketScene::start_match() {
    const auto match = std::make_shared<TournamentMatch>(store_, context().content, engine().strings);
    replace_all(tournament_.picks.empty() ? maker<TossScene>(std::ref(context()), match)
                                          : context().router.duel_of(match));
}

void BracketScene::ask_to_abandon() {
    const auto abandon = [this] {
        store_.change(&Tournament::reset_draw);
        go_to(Screen::tournament);
    };
    open(question(engine(), {"tournament.ask_abandon"}, "tournament.abandon", abandon));
}

void BracketScene::draw_next_match(Canvas& canvas, int match) const {
    const Seats seats{opponent_for(tournament_.controls), engine().input.pads()};
    const auto name_on = [&](int side) { return board_.name(board_.bracket().rivals(match).at(side).value()); };
    for (const int side : {0, 1}) {
        const Rect& area = next_match_names.at(side);
        draw_large_name(canvas, name_on(side), area, name_on(1 - side));
        draw_prompt_row(engine(), {seat_prompt(engine().strings, tournament_.controls, seats.device(side))},
                        {area.centre().x, area.bottom() + 1}, Align::centre);
    }
    canvas.sprite(hud_->clip("versus"), {screen.centre().x, next_match_panel.y + 36});
}

} // namespace breath
