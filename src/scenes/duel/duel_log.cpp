#include "scenes/duel/duel_log.hpp"

#include "engine/engine.hpp"
#include "scenes/common/numbers.hpp"
#include "scenes/duel/band_style.hpp"

namespace breath {
namespace {

constexpr Rect log_panel{436, 308, 204, 52};
constexpr Rect lines{446, 317, 178, 3 * line_pitch};
/// A duel can last millions of rounds.
constexpr std::size_t max_logged_rounds = 500;

} // namespace

DuelLog::DuelLog(Engine& engine, const ClassicDuel& duel) : engine_(engine), duel_(duel), list_(lines, line_pitch) {}

void DuelLog::add(const Round& round) {
    if (rounds_.size() == max_logged_rounds) {
        rounds_.pop_front();
    }
    rounds_.push_back(round);
    list_.grow_to(rounds_.size());
}

void DuelLog::draw(Canvas& canvas) const {
    canvas.box(engine_.kit("panel"), log_panel);
    if (rounds_.empty()) {
        canvas.paragraph(engine_.strings("duel.opening"), lines.moved({0, 1}), styles::quiet);
    }
    for (int row = list_.first(); row < list_.end(); ++row) {
        draw_round(canvas, rounds_[row], list_.row_area(row).moved({0, 1}));
    }
    list_.draw_bar(engine_);
}

void DuelLog::draw_round(Canvas& canvas, const Round& round, const Rect& area) const {
    constexpr int gap = 5;
    constexpr int result_column = 76;
    const BandStyle band = style_of(round.band);
    const TextStyle plain = styles::body.in(round.number == rounds_.back().number ? colours::white : colours::silver);
    const std::string result = engine_.strings("band." + std::string{band.id} + ".result",
                                               {{"damage", grouped(engine_.strings, round.damage)}});

    const int result_left = area.right() - std::max(canvas.width(result), result_column);
    canvas.text(result, {result_left, area.y}, plain.in(band.colour));
    const int name_right =
        result_left - 2 * gap -
        canvas.text(std::to_string(round.roll).append(":"), {result_left - gap, area.y}, plain.flush_right());
    const int name_left =
        area.x + gap + canvas.text(std::to_string(round.number) + ".", area.corner(), plain.in(colours::grey));
    canvas.text(duel_.fighter(round.attacker).name, {name_left, area.y}, plain.within(name_right - name_left));
}

} // namespace breath
