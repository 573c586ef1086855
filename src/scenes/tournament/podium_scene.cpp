#include "scenes/tournament/podium_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "party/players.hpp"
#include "scenes/common/particles.hpp"
#include "scenes/common/show_options_scene.hpp"
#include "scenes/tournament/bracket_scene.hpp"
#include "scenes/tournament/tournament_text.hpp"
#include "session/tournament_names.hpp"

namespace breath {
namespace {

constexpr Point podium_foot{320, 316};
constexpr Light footlights{.height = 50, .colour = {0.5, 0.36, 0.1}, .reach = {330, 50}, .halo = 230, .flicker = 0.01};
constexpr int plaque_width = 112;
constexpr std::array<Point, 6> crowd_places{{{22, 300}, {618, 302}, {50, 322}, {592, 324}, {20, 344}, {620, 346}}};
constexpr Rect podium_buttons{100, 319, 440, 21};

} // namespace

PodiumScene::PodiumScene(Context& context, TournamentStore& store)
    : TournamentScene(context, store), art_(engine().atlases.load("tournament")),
      effects_(engine().atlases.load("effects")), children_(engine().atlases.load("children")),
      stage_(engine().atlases.load("stage_ending")) {
    const std::vector<TournamentPlayer> players = store.get().players();
    const std::vector<std::string> names = shown_names(engine().strings, players);
    const std::vector<Standing> placed = standings(store.get().bracket());
    const Clip& podium = art_->clip("podium");
    stage_.add_actor(art_->clip("bunting"), {Point{}, podium_foot.y - 1});
    stage_.world().set(stage_.add_actor(podium, {podium_foot}), Lamp{footlights});
    for (int rank = 0; rank < medal_count && rank < std::ssize(placed); ++rank) {
        names_.push_back(names.at(placed.at(rank).player));
        fighters_.at(rank) = engine().atlases.load(look_of(players.at(placed.at(rank).player), context.content));
        const Point feet = podium_foot + podium.point("feet_" + std::to_string(rank + 1));
        const Clip& pose = fighters_.at(rank)->clip(rank == 0 ? "victory" : "idle");
        stage_.world().set(stage_.add_actor(pose, {feet, podium_foot.y + 3 - rank}, rank == 2), Shadow{});
    }
    stage_.add_actor(art_->clip("trophy"), {podium_foot + podium.point("trophy"), podium_foot.y + 4});
    add_crowd();
    rain_confetti(stage_, *effects_);
    set_sound("ending");
    engine().audio.play("cheer");
    context.report("champion", full_names(engine().strings, players).at(placed.front().player));
}

void PodiumScene::draw(Canvas& canvas) const {
    stage_.draw(canvas);
    const std::string champion = canvas.font(Face::title).elided(names_[0], 260);
    draw_ribbon(engine(), say("tournament.won", {{"name", champion}}), {screen.centre().x, 4});
    if (!event_title(context()).empty()) {
        draw_tag(engine(), event_title(context()), {screen.centre().x, 38}, styles::heading, screen.width);
    }
    const std::string widest =
        std::ranges::max(names_, {}, [&canvas](const std::string& name) { return canvas.width(name, Face::title); });
    for (std::size_t rank = 0; rank < names_.size(); ++rank) {
        const Point middle = podium_foot + art_->clip("podium").point("name_" + std::to_string(rank + 1));
        draw_large_name(canvas, names_.at(rank),
                        {middle.x - plaque_width / 2, middle.y - line_pitch, plaque_width, 2 * line_pitch}, widest);
    }
    menu().draw();
}

std::vector<Control> PodiumScene::controls() {
    const auto show_bracket = [this] { replace_all(maker<BracketScene>(std::ref(context()), std::ref(store()))); };
    constexpr int gap = 4;
    const int width = (podium_buttons.width + gap) / (context().is_visitor() ? 2 : 3) - gap;
    Row row{podium_buttons, gap};
    std::vector<Control> all{button(row.next(width), "tournament.to_bracket", "", show_bracket)};
    if (!context().is_visitor()) {
        all.push_back(button(row.next(width), "tournament.export", "icon_file", [this] { export_results(); }));
    }
    all.push_back(button(row.next(width), "tournament.another", "",
                         [this] { ask_to_reset("tournament.ask_another", "tournament.another"); }));
    return all;
}

void PodiumScene::add_crowd() {
    int look = 0;
    for (const Point place : crowd_places) {
        const Entity child =
            stage_.add_actor(children_->clip(std::to_string(look++).append("/cheer")),
                             {place, depths::in_air - screen.height + place.y}, place.x > podium_foot.x);
        stage_.world().set(child, Shadow{});
        stage_.world().get<Animation>(child).time = stage_.cosmetic_rng().between(0, 1);
    }
}

} // namespace breath
