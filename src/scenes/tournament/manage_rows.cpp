#include "scenes/tournament/manage_rows.hpp"

#include "base/text.hpp"
#include "engine/engine.hpp"
#include "scenes/tournament/tournament_text.hpp"
#include "session/tournament_names.hpp"

namespace breath {
namespace {

Rect row_line(const Rect& row, int line, int left, int width) {
    return {row.x + left, row.y + 6 + line * (line_pitch + 1), width, line_pitch};
}

TextStyle rival_style(TournamentView::Ring ring) {
    if (ring == TournamentView::Ring::won) {
        return styles::heading;
    }
    return ring == TournamentView::Ring::lost ? styles::bold.in(colours::grey) : styles::bold;
}

std::string_view open_match_status(const TournamentView& view, int match) {
    if (view.tournament.progress(view.bracket, match) != nullptr) {
        return "tournament.status.begun";
    }
    if (view.next == match) {
        return "tournament.status.next";
    }
    return view.bracket.is_postponed(match) ? "tournament.status.postponed" : "tournament.status.ready";
}

} // namespace

void draw_player_row(Engine& engine, const TournamentView& view, int player, const Rect& row) {
    using Ring = TournamentView::Ring;
    const Bracket& bracket = view.bracket;
    const auto placed = std::ranges::find(view.places, player, &Standing::player);
    std::string status = engine.strings("tournament.status.out");
    Colour colour = colours::grey;
    Ring ring = Ring::lost;
    if (bracket.has_withdrawn(player)) {
        status = engine.strings("tournament.status.withdrawn");
        colour = colours::coral;
    } else if (placed != view.places.end()) {
        status = engine.strings("tournament.status.place", {{"number", placed->place}});
        colour = placed->place <= medal_count ? colours::gold : colours::pale;
        ring = placed->place <= medal_count ? Ring::won : Ring::waiting;
    } else if (bracket.at(Bracket::champion) == player) {
        status = engine.strings("tournament.round.first");
        colour = colours::gold;
        ring = Ring::won;
    } else if (bracket.is_still_in(player)) {
        status = engine.strings("tournament.status.in");
        colour = colours::lime;
        ring = bracket.match_of(player) == view.next ? Ring::next : Ring::waiting;
    }
    const int round = bracket.match_of(player).value_or(std::max(bracket.reached(player) / 2, Bracket::champion));
    view.draw_portrait(engine, player, {row.x + 19, row.centre().y}, ring);
    draw_name(engine.canvas, status, row_line(row, 0, 255, 92), styles::bold.in(colour));
    draw_name(engine.canvas, match_title(engine.strings, view.bracket, round), row_line(row, 1, 255, 92),
              styles::quiet);
}

void draw_match_row(Engine& engine, const TournamentView& view, int match, const Rect& row) {
    const Bracket::Rivals rivals = view.bracket.rivals(match);
    const Bracket::Outcome outcome = view.bracket.outcome(match);
    const bool open = outcome == Bracket::Outcome::open;
    for (const int side : {1, 0}) {
        const TournamentView::Ring ring = view.ring_in(match, rivals.at(side));
        view.draw_portrait(engine, rivals.at(side), {row.x + 19 + 30 * side, row.centre().y}, ring);
        draw_name(engine.canvas, view.name(rivals.at(side)), row_line(row, side, 72, 88), rival_style(ring));
    }
    draw_name(engine.canvas, match_title(engine.strings, view.bracket, match), row_line(row, 0, 163, 81),
              styles::quiet);
    if (open) {
        draw_name(engine.canvas, engine.strings(open_match_status(view, match)), row_line(row, 1, 163, 81),
                  styles::body.in(view.next == match ? colours::gold : colours::pale));
        return;
    }
    draw_name(engine.canvas, outcome_text(engine.strings, outcome), row_line(row, 1, 163, 140), styles::body);
    if (const int replays = view.tournament.replays(match); replays > 0) {
        draw_name(engine.canvas, engine.strings("tournament.status.undone", {{"count", replays}}),
                  row_line(row, 0, 250, 184), styles::body.in(colours::gold).flush_right());
    }
}

std::string describe_last_step(const Strings& strings, const Tournament& tournament) {
    if (tournament.steps.empty()) {
        return strings("tournament.step.none");
    }
    const TournamentStep& step = tournament.steps.back();
    Tournament before = tournament;
    before.steps.pop_back();
    const bool names_another = step.kind == TournamentStep::Kind::arrival || step.kind == TournamentStep::Kind::rename;
    const std::vector<std::string> names = shown_names(strings, tournament.players());
    std::string name = names.at(step.player);
    std::string other;
    if (const Bracket bracket = before.bracket(); !names_another && bracket.match_of(step.player)) {
        const Bracket::Rivals rivals = bracket.rivals(bracket.match_of(step.player).value());
        other = names.at(rivals.at(rivals[0] == step.player ? 1 : 0).value());
    } else if (step.kind == TournamentStep::Kind::arrival) {
        other = names.back();
    } else if (step.kind == TournamentStep::Kind::rename) {
        name = name_of(strings, before.players().at(step.player));
        other = step.details.name;
    }
    constexpr std::size_t max_length = 24;
    return strings(
        std::string{"tournament.step."}.append(tournament_step_names.at(static_cast<std::size_t>(step.kind))),
        {{"name", excerpt(name, max_length)}, {"other", excerpt(other, max_length)}});
}

} // namespace breath
