#include "scenes/tournament/podium_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "engine/ui/note_scene.hpp"
#include "scenes/common/particles.hpp"
#include "scenes/tournament/bracket_scene.hpp"
#include "scenes/tournament/tournament_text.hpp"

namespace breath {
namespace {

constexpr Point podium_foot{320, 316};
constexpr int plaque_width = 112;
constexpr std::array<Point, 6> crowd_places{{{22, 300}, {618, 302}, {50, 322}, {592, 324}, {20, 344}, {620, 346}}};
constexpr Rect bracket_button{160, 319, 156, 21};
constexpr Rect another_button{324, 319, 156, 21};

} // namespace

PodiumScene::PodiumScene(Context& context, TournamentStore& store)
    : GameScene(context), store_(store), art_(engine().atlases.load("tournament")),
      effects_(engine().atlases.load("effects")), children_(engine().atlases.load("children")),
      stage_(engine().atlases.load("stage_ending")) {
    const Tournament& tournament = store.get();
    const std::vector<std::string> names = distinct_names(engine().strings, tournament.players);
    const std::array<int, 3> placed = tournament.bracket().podium();
    const Clip& podium = art_->clip("podium");
    stage_.add_actor(art_->clip("bunting"), {Point{}, podium_foot.y - 1});
    stage_.add_actor(podium, {podium_foot});
    for (int rank = 0; rank < std::ssize(placed); ++rank) {
        names_.at(rank) = names.at(placed.at(rank));
        fighters_.at(rank) = engine().atlases.load(tournament.players.at(placed.at(rank)).character);
        const Point feet = podium_foot + podium.point("feet_" + std::to_string(rank + 1));
        stage_.add_actor(fighters_.at(rank)->clip(rank == 0 ? "victory" : "idle"), {feet, podium_foot.y + 3 - rank},
                         rank == 2);
    }
    stage_.add_actor(art_->clip("trophy"), {podium_foot + podium.point("trophy"), podium_foot.y + 4});
    add_crowd();
    rain_confetti(stage_, *effects_);
    set_sound("ending");
    engine().audio.play("cheer");
    context.report("champion", names_[0]);
}

void PodiumScene::draw(Canvas& canvas) const {
    stage_.draw(canvas);
    const std::string champion = canvas.font(Face::title).elided(names_[0], 260);
    draw_ribbon(engine(), say("tournament.won", {{"name", champion}}), {screen.centre().x, 4});
    for (std::size_t rank = 0; rank < names_.size(); ++rank) {
        const Point middle = podium_foot + art_->clip("podium").point("name_" + std::to_string(rank + 1));
        draw_large_name(canvas, names_.at(rank),
                        {middle.x - plaque_width / 2, middle.y - line_pitch, plaque_width, 2 * line_pitch});
    }
    menu().draw();
}

std::vector<Control> PodiumScene::controls() {
    const auto show_bracket = [this] { replace_all(maker<BracketScene>(std::ref(context()), std::ref(store_))); };
    return {button(bracket_button, "tournament.to_bracket", "", show_bracket),
            button(another_button, "tournament.another", "", [this] { ask_for_another(); })};
}

void PodiumScene::add_crowd() {
    int look = 0;
    for (const Point place : crowd_places) {
        const Entity child =
            stage_.add_actor(children_->clip(std::to_string(look++).append("/cheer")),
                             {place, depths::in_air - screen.height + place.y}, place.x > podium_foot.x);
        stage_.world().get<Animation>(child).time = stage_.cosmetic_rng().between(0, 1);
    }
}

void PodiumScene::ask_for_another() {
    const auto start_afresh = [this] {
        store_.change(&Tournament::reset_draw);
        go_to(Screen::tournament);
    };
    open(question(engine(), {"tournament.ask_another"}, "tournament.another", start_afresh));
}

} // namespace breath
