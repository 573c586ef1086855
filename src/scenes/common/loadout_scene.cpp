#include "scenes/common/loadout_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/layout.hpp"
#include "journey/formulas.hpp"
#include "scenes/common/tooltips.hpp"
#include "session/duel_setup.hpp"
#include "session/journey_store.hpp"

namespace breath {
namespace {

constexpr Rect first_panel{24, 16, 292, 246};
constexpr int panel_pitch = 300;
constexpr Rect card_panel{150, 266, 340, 68};
constexpr int margin = 14;
constexpr int columns = 5;

Tiles tiles_of(const Rect& panel) {
    return {{panel.centre().x - 93, panel.y + 28, 34, 34}, columns, 4};
}

Loadout foe_loadout(const Strings& say, const Foe& foe, int power) {
    const std::string trick = trick_effect(say, foe.trick, power) + " " + trick_timing(say, foe.trick);
    return {cast_name(say, foe.id), foe.items, power, {{knack_name(say, foe.id), trick}}};
}

Loadout hero_loadout(const Strings& say, const Run& run) {
    const Hero& hero = *run.setup.hero;
    const int power = run.duel ? run.duel->vitals[0].power : run.power;
    Loadout kit{
        cast_name(say, hero.id), carried(run), power, {{knack_name(say, hero.id), gift_effect(say, hero.gift)}}};
    if (run.land_index() > 0 && run.phase != Phase::tale) {
        kit.notes.emplace_back(
            say("child." + run.teller->id + ".boon"),
            say("fireside.each_level", {{"boon", deal_text(say, run.teller->boon, run.level(), run.power)}}));
    }
    Deal perks;
    for (std::size_t stat = 0; stat < run.perks.size(); ++stat) {
        if (run.perks[stat] != 0) {
            perks.push_back({static_cast<Stat>(stat), run.perks[stat]});
        }
    }
    if (!perks.empty()) {
        kit.notes.emplace_back(say("kit.perks"), deal_text(say, perks, run.level(), run.power));
    }
    return kit;
}

} // namespace

LoadoutScene::LoadoutScene(Context& context, std::vector<Loadout> loadouts)
    : GameScene(context), gear_(engine()), loadouts_(std::move(loadouts)) {
    engine().audio.play("page");
}

void LoadoutScene::draw(Canvas& canvas) const {
    for (std::size_t side = 0; side < loadouts_.size(); ++side) {
        const Rect panel = panel_of(side);
        const Loadout& kit = loadouts_.at(side);
        canvas.box(engine().kit("panel"), panel);
        canvas.text(kit.title, {panel.centre().x, panel.y + 13},
                    styles::heading.centred().within(panel.width - 2 * margin));
        int y = tiles_of(panel)[kit.items.size() - 1].bottom() + 10;
        for (const auto& [heading, text] : kit.notes) {
            canvas.text(heading, {panel.x + margin, y}, styles::bold.in(colours::lilac));
            y += line_pitch;
            y += 3 + canvas.paragraph(text, {panel.x + margin, y, panel.width - 2 * margin, panel.bottom() - 4 - y});
        }
    }
    canvas.box(engine().kit("panel"), card_panel);
    menu().draw();
    std::size_t index = 0;
    for (std::size_t side = 0; side < loadouts_.size(); ++side) {
        const Loadout& kit = loadouts_.at(side);
        for (std::size_t slot = 0; slot < kit.items.size(); ++slot) {
            gear_.draw_base(*kit.items[slot], tiles_of(panel_of(side))[slot].centre());
            if (index++ == menu().focus_index()) {
                gear_.draw_card(*kit.items[slot], kit.power, card_panel.inset(10).moved({0, 2}));
            }
        }
    }
}

std::vector<Control> LoadoutScene::controls() {
    std::vector<Control> all;
    for (std::size_t side = 0; side < loadouts_.size(); ++side) {
        const Items& items = loadouts_.at(side).items;
        for (std::size_t slot = 0; slot < items.size(); ++slot) {
            all.push_back(
                {.look = Look::pick, .area = tiles_of(panel_of(side))[slot], .icon = &gear_.icon(*items[slot])});
        }
    }
    return all;
}

bool LoadoutScene::intercept(const InputEvent& event) {
    const bool dismissed = is_press(event, Action::skip) || is_press(event, Action::confirm);
    if (dismissed) {
        close();
    }
    return dismissed;
}

Rect LoadoutScene::panel_of(std::size_t side) const {
    return first_panel.moved({loadouts_.size() == 1 ? panel_pitch / 2 : static_cast<int>(side) * panel_pitch, 0});
}

Loadout loadout_in_duel(const Strings& say, const BreathDuel& duel, int side, std::string title) {
    const int power = duel.vitals.at(side).power;
    const Foe* foe = duel.sides.at(side).foe;
    return foe != nullptr ? foe_loadout(say, *foe, power) : Loadout{std::move(title), duel.sides.at(side).items, power};
}

SceneMaker loadout_of_run(Context& context, const Run& run, const Path* path) {
    const Strings& say = context.engine.strings;
    std::vector<Loadout> loadouts{hero_loadout(say, run)};
    if (run.duel) {
        loadouts.push_back(loadout_in_duel(say, *run.duel, 1, ""));
    } else if (path != nullptr || run.phase == Phase::explore || run.phase == Phase::meeting) {
        const Path& ahead = path != nullptr ? *path : run.path;
        loadouts.push_back(foe_loadout(say, *ahead.guardian, guardian_vitals(run, ahead).power));
    }
    return maker<LoadoutScene>(std::ref(context), loadouts);
}

} // namespace breath
