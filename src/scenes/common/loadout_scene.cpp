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

Loadout foe_loadout(const Strings& say, const Run& run, const Foe& foe, int power) {
    Loadout loadout{cast_name(say, foe.id), foe.items, {power, &run.level()}};
    for (const Trait* trick : foe_traits(run, foe)) {
        loadout.notes.emplace_back(trait_name(say, *trick),
                                   trait_tooltip(say, *trick, foe_holder(power)).text_with_timing());
    }
    return loadout;
}

Loadout hero_loadout(const Strings& say, const Run& run) {
    Loadout loadout{cast_name(say, run.setup.hero->id), carried(run), hero_holder(run)};
    // Permanent rules, such as the foes' strength, are left out: the run's set-up screen showed them.
    const auto is_standing = [](const Rule& rule) { return rule.on == RuleEvent::always; };
    for (const Trait* trait : hero_traits(run)) {
        // At the end of a campfire the teller has changed, but the hero does not have the new boon yet.
        const bool is_next_boon = trait == &run.teller->boon && run.phase == Phase::tale;
        if (!is_next_boon && !std::ranges::all_of(trait->rules, is_standing)) {
            loadout.notes.emplace_back(trait_name(say, *trait),
                                       trait_tooltip(say, *trait, loadout.holder).text_with_timing());
        }
    }
    if (std::string perks = perks_text(say, run.perks, run.power); !perks.empty()) {
        loadout.notes.emplace_back(say("kit.perks"), std::move(perks));
    }
    return loadout;
}

} // namespace

LoadoutScene::LoadoutScene(Context& context, std::vector<Loadout> loadouts)
    : GameScene(context), loadout_art_(engine()), loadouts_(std::move(loadouts)) {
    engine().audio.play("page");
}

void LoadoutScene::draw(Canvas& canvas) const {
    for (std::size_t side = 0; side < loadouts_.size(); ++side) {
        const Rect panel = panel_of(side);
        const Loadout& loadout = loadouts_.at(side);
        canvas.box(engine().kit("panel"), panel);
        canvas.text(loadout.title, {panel.centre().x, panel.y + 13},
                    styles::heading.centred().within(panel.width - 2 * margin));
        int y = tiles_of(panel)[loadout.items.size() - 1].bottom() + 10;
        for (const auto& [heading, text] : loadout.notes) {
            canvas.text(heading, {panel.x + margin, y}, styles::bold.in(colours::lilac));
            y += line_pitch;
            y += 3 + canvas.paragraph(text, {panel.x + margin, y, panel.width - 2 * margin, panel.bottom() - 4 - y});
        }
    }
    canvas.box(engine().kit("panel"), card_panel);
    menu().draw();
    std::size_t index = 0;
    for (std::size_t side = 0; side < loadouts_.size(); ++side) {
        const Loadout& loadout = loadouts_.at(side);
        for (std::size_t slot = 0; slot < loadout.items.size(); ++slot) {
            loadout_art_.draw_base(*loadout.items[slot], tiles_of(panel_of(side))[slot].centre());
            if (index++ == menu().focus_index()) {
                loadout_art_.draw_card(*loadout.items[slot], loadout.holder, card_panel.inset(10).moved({0, 2}));
            }
        }
    }
}

std::vector<Control> LoadoutScene::controls() {
    std::vector<Control> all;
    for (std::size_t side = 0; side < loadouts_.size(); ++side) {
        const Items& items = loadouts_.at(side).items;
        for (std::size_t slot = 0; slot < items.size(); ++slot) {
            all.push_back({.id = "kit-item",
                           .look = Look::pick,
                           .area = tiles_of(panel_of(side))[slot],
                           .icon = &loadout_art_.icon(*items[slot])});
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

SceneMaker loadout_of_run(Context& context, const Run& run, const Path* path) {
    const Strings& say = context.engine.strings;
    std::vector<Loadout> loadouts{hero_loadout(say, run)};
    if (run.duel) {
        loadouts.push_back(foe_loadout(say, run, *run.duel->sides[1].foe, run.duel->vitals[1].power));
    } else if (path != nullptr || run.phase == Phase::explore || run.phase == Phase::meeting) {
        const Path& ahead = path != nullptr ? *path : run.path;
        loadouts.push_back(foe_loadout(say, run, *ahead.guardian, guardian_vitals(run, ahead).power));
    }
    return maker<LoadoutScene>(std::ref(context), loadouts);
}

} // namespace breath
