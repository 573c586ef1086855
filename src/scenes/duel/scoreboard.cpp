#include "scenes/duel/scoreboard.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "scenes/common/numbers.hpp"

namespace breath {

void draw_round_counter(Engine& engine, const Atlas& hud, std::int64_t round) {
    constexpr Point plate{320, 6};
    const std::string number = std::to_string(round);
    engine.canvas.sprite(hud.clip("round_plate"), plate);
    engine.canvas.text(engine.strings("duel.round"), plate + Point{0, 6}, styles::quiet.centred());
    engine.canvas.text(number, plate + Point{0, 18}, (number.size() > 6 ? styles::body : styles::heading).centred());
}

void draw_winner_banner(Engine& engine, const Atlas& hud, Point top, const std::string& winner, std::int64_t round,
                        int energy) {
    const Strings& say = engine.strings;
    const int half_width = draw_ribbon(engine, say("result.winner", {{"name", winner}}), top, 560) / 2;
    engine.canvas.sprite(hud.clip("laurel"), top + Point{-half_width - 10, 18});
    engine.canvas.sprite(hud.clip("laurel"), top + Point{half_width + 10, 18}, {.flip = true});
    draw_tag(engine, say("duel.summary", {{"round", grouped(say, round)}, {"energy", grouped(say, energy)}}),
             top + Point{0, 34}, styles::body, 400);
}

} // namespace breath
