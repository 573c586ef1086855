#include "scenes/party/quick_start_scene.hpp"

#include "data/content/content_files.hpp"
#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "journey/guide.hpp"
#include "journey/random_streams.hpp"
#include "scenes/common/tooltips.hpp"
#include "session/kiosk.hpp"

namespace breath {
namespace {

constexpr Tiles buttons{{56, 252, 120, 22}, 4, 16};
constexpr int feet_y = 244;
constexpr int figure_height = 130;
constexpr Rect plate{56, 282, 364, 54};
constexpr Rect duel_button{428, 286, 156, 22};
constexpr Rect more_button{428, 312, 156, 22};
constexpr double choosing_seconds = 15;
constexpr double recent_press_seconds = 2;

} // namespace

QuickStartScene::QuickStartScene(Context& context, JourneyStore& journey)
    : GameScene(context), journey_(journey), stage_(engine().atlases.load("stage_arena")) {
    for (const Hero& hero : context.content.heroes) {
        if (std::ssize(candidates_) < buttons.columns) {
            const SharedAtlas atlas = engine().atlases.load(hero.id);
            const Point feet{buttons[candidates_.size()].centre().x, feet_y};
            const Entity actor = stage_.add_actor(atlas->clip("idle"), {feet}, feet.x > screen.centre().x);
            stage_.world().set(actor, Shadow{&atlas->clip("shadow")});
            candidates_.push_back({&hero, atlas, actor});
        }
    }
    keep_place_as(Screen::quick_start);
    set_sound("title");
}

void QuickStartScene::update(double seconds) {
    if (const std::size_t focus = menu().focus_index(); focus != shown_ && focus < candidates_.size()) {
        shown_ = focus;
        const Candidate& chosen = candidates_[focus];
        stage_.play(chosen.actor, chosen.atlas->clip("trick"), &chosen.atlas->clip("idle"));
    }
    stage_.advance(seconds);
    press_counts_for_ -= seconds;
    seconds_trying_ += press_counts_for_ > 0 || engine().input.anything_held() ? seconds : 0;
    // A visitor who keeps trying has not found the button that chooses.
    if (context().kiosk.is_kiosk() && seconds_trying_ >= choosing_seconds) {
        set_out(*candidates_.at(shown_).hero);
    }
}

void QuickStartScene::draw(Canvas& canvas) const {
    const Hero& hero = *candidates_.at(shown_).hero;
    stage_.draw(canvas);
    draw_ribbon(engine(), say("party.quick"), {screen.centre().x, 14});
    draw_tag(engine(), say("quick.choose"), {screen.centre().x, 54}, styles::heading, screen.width);
    canvas.box(engine().kit("field"), plate);
    const TraitTooltip gift = rotating_tooltip(engine().strings, pointers_to(hero.gifts),
                                               sample_holder(context().content, hero.power), canvas.clock());
    canvas.text(gift.name, {plate.centre().x, plate.y + 7}, styles::bold.in(colours::lilac).centred());
    canvas.paragraph(gift.text_with_timing(), {plate.x + 8, plate.y + 20, plate.width - 16, 2 * line_pitch},
                     styles::body.centred());
    menu().draw();
}

std::vector<Control> QuickStartScene::controls() {
    std::vector<Control> all;
    for (const Candidate& candidate : candidates_) {
        const auto choose = [this, hero = candidate.hero] { set_out(*hero); };
        all.push_back(button(buttons[all.size()], "cast." + candidate.hero->id + ".name", "", choose, Look::primary));
        const Rect& area = all.back().area;
        all.back().picture = {area.x, area.y - figure_height, area.width, figure_height};
    }
    if (offers(Screen::duel_for_two)) {
        all.push_back(link(duel_button, "party.duel", "icon_duel", Screen::duel_for_two));
    }
    all.push_back(link(more_button, "party.more", "", Screen::party));
    all.back().is_exit = true;
    return all;
}

bool QuickStartScene::intercept(const InputEvent& event) {
    if (std::holds_alternative<Press>(event) || std::holds_alternative<Click>(event)) {
        press_counts_for_ = recent_press_seconds;
    }
    return false;
}

void QuickStartScene::set_out(const Hero& hero) {
    if (!offers(Screen::quick_start)) {
        return go_back();
    }
    // The run starts with its scene, so that none is left running if the visitor was already on the way elsewhere.
    replace_all([&shared = context(), &journey = journey_, &hero] {
        journey.start_unsaved({.seed = fresh_seed(shared.dealer), .hero = &hero, .mode = &shared.content.quick_mode()});
        journey.set_controller(std::make_unique<Guide>());
        return shared.router.make_scene(Screen::journey);
    });
}

} // namespace breath
