#include "scenes/menus/title_scene.hpp"

#include "base/version.hpp"
#include "engine/engine.hpp"
#include "scenes/common/particles.hpp"
#include "scenes/menus/options_scene.hpp"

namespace breath {
namespace {

constexpr Point logo_place{320, 14};
constexpr Point hero_place{120, 312};
constexpr Point rival_place{528, 318};
constexpr Rect first_button{255, 178, 130, 22};
constexpr Rect caption_area{200, 316, 240, 2 * line_pitch};
constexpr std::array captions{"title.about_duel", "title.about_energy", "title.about_campfire", "title.about_options",
                              "title.about_quit"};

} // namespace

TitleScene::TitleScene(Context& context)
    : GameScene(context), effects_(engine().atlases.load("effects")), logo_(engine().atlases.load("logo")),
      hero_(engine().atlases.load("jaci")), rival_(engine().atlases.load("boitata")),
      stage_(engine().atlases.load("stage_title")) {
    engine().audio.set_music("title");
    stage_.world().set(stage_.add_actor(hero_->clip("idle"), {hero_place}), Shadow{&hero_->clip("shadow")});
    stage_.add_actor(rival_->clip("idle"), {rival_place}, true);
    add_fire_sparks(stage_, *effects_, rival_place - Point{0, 110}, 5);
    add_fireflies(stage_, *effects_, {0, 230, screen.width, 110});
    add_falling_leaves(stage_, *effects_);
    stage_.warm_up();
}

void TitleScene::draw(Canvas& canvas) const {
    stage_.draw(canvas);
    canvas.sprite(logo_->clip("logo"), logo_place);
    menu().draw();

    canvas.paragraph(say(captions.at(menu().focus_index())), caption_area, styles::body.in(colours::cream).centred());
    canvas.text(version(), {screen.right() - 4, screen.bottom() - 11}, styles::body.in(colours::grey).flush_right());
}

std::vector<Control> TitleScene::controls() {
    Column column{first_button, 5};
    const auto open_options = [this] { open(maker<OptionsScene>(std::ref(context()))); };
    return {link(column.next(), "duel.name", "icon_duel", Screen::duel_setup),
            link(column.next(), "energy.name", "icon_flask", Screen::energy_setup),
            link(column.next(), "campfire.name", "icon_fire", Screen::campfire_setup),
            button(column.next(), "options.name", "icon_gear", open_options),
            button(column.next(), "title.quit", "icon_door", [this] { quit(); })};
}

/// One press too many on the way back must not close the game, so this only points at the way out.
void TitleScene::go_back() {
    menu().focus_near({screen.centre().x, screen.bottom()});
}

std::vector<Prompt> TitleScene::prompts() const {
    return {{{Action::up}, say("prompt.move")}, {{Action::confirm}, say("prompt.choose")}};
}

} // namespace breath
