#include "scenes/tournament/tournament_view.hpp"

#include "engine/engine.hpp"
#include "party/players.hpp"
#include "session/tournament_names.hpp"

namespace breath {

TournamentView::TournamentView(Engine& engine, const Content& content, Tournament shown)
    : tournament(std::move(shown)), bracket(tournament.bracket()), next(bracket.next()), places(standings(bracket)),
      players(tournament.players()), names(shown_names(engine.strings, players)),
      art(engine.atlases.load("tournament")) {
    for (const TournamentPlayer& player : players) {
        looks.push_back(engine.atlases.load(look_of(player, content) + "_map"));
    }
}

bool TournamentView::follow(Engine& engine, const Content& content, const Tournament& latest) {
    const bool changed = latest.seed && latest != tournament;
    if (changed) {
        *this = TournamentView{engine, content, latest};
    }
    return changed;
}

TournamentView::Ring TournamentView::ring_in(int match, std::optional<int> player) const {
    if (bracket.outcome(match) != Bracket::Outcome::open) {
        return bracket.at(match) == player ? Ring::won : Ring::lost;
    }
    if (player && bracket.has_withdrawn(*player)) {
        return Ring::lost;
    }
    return next == match ? Ring::next : Ring::waiting;
}

void TournamentView::draw_portrait(Engine& engine, std::optional<int> player, Point at, Ring ring, int facing) const {
    Canvas& canvas = engine.canvas;
    canvas.sprite(art->clip(player ? "medallion" : "socket"), at);
    if (!player) {
        return;
    }
    canvas.sprite(looks.at(*player)->clip("portrait"), at, {.flip = facing < 0});
    constexpr std::array rings{"ring", "ring_next", "ring_won", "ring_lost"};
    canvas.sprite(art->clip(rings.at(static_cast<std::size_t>(ring))), at);
    const Point badge = at + Point{facing * 13, 12};
    if (ring == Ring::lost && bracket.has_withdrawn(*player)) {
        canvas.sprite(engine.kit("icon_door"), badge);
    } else if (ring == Ring::won || ring == Ring::lost) {
        canvas.sprite(art->clip(ring == Ring::won ? "won" : "lost"), badge);
    }
}

} // namespace breath
