#include "scenes/energy/energy_setup_scene.hpp"

#include "data/fields.hpp"
#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "rules/energy.hpp"
#include "scenes/common/cycled.hpp"
#include "scenes/energy/glade.hpp"
#include "session/item_looks.hpp"

#include <limits>

namespace breath {
namespace {

constexpr Rect list_panel{160, 46, 300, 290};
constexpr Rect list_area{172, 78, 270, 248};
constexpr int row_pitch = 31;
constexpr int name_width = 146;
constexpr int base_width = 94;
constexpr Rect side_panel{466, 46, 168, 258};
constexpr Rect level_area{478, 78, 144, 29};
constexpr Rect first_button{478, 114, 144, 22};
constexpr Rect help_area{480, 224, 140, 72};

} // namespace

EnergySetupScene::EnergySetupScene(Context& context, EnergySetup& setup)
    : GameScene(context), setup_(setup), art_(engine(), setup_), effects_(engine().atlases.load("effects")),
      hero_(engine().atlases.load("jaci")), ticks_(engine().atlases.load("camp_hud")),
      stage_(engine().atlases.load("stage_glade")), list_(list_area, row_pitch) {
    keep_place_as(Screen::energy_setup, &list_);
    set_sound("glade", "fire");
    populate_glade(stage_, *effects_, *hero_);
}

void EnergySetupScene::draw(Canvas& canvas) const {
    stage_.draw(canvas);
    // The panel grows with the list, so that a short one leaves the glade in view.
    const int list_bottom = list_.row_area(std::max(list_.end() - 1, 0)).bottom() + 12;
    canvas.box(engine().kit("panel"), {list_panel.x, list_panel.y, list_panel.width, list_bottom - list_panel.y});
    canvas.box(engine().kit("panel"), side_panel);
    draw_ribbon(engine(), say("energy.name"), {screen.centre().x, 6});
    const int headings = list_area.y - 16;
    canvas.text(say("energy.items", {{"count", setup_.items.size()}}), {list_area.x + 4, headings}, styles::heading);
    canvas.text(say("energy.column_base"), {list_area.x + name_width + 2 + base_width / 2, headings},
                styles::heading.centred());
    canvas.text(say("energy.level"), {level_area.centre().x, headings}, styles::heading.centred());
    if (setup_.items.empty()) {
        canvas.text(say("energy.no_items"), list_.row_area(0).centre(), styles::quiet.centred());
    }
    canvas.paragraph(say("energy.help"), help_area, styles::quiet);
    list_.draw_bar(engine());
    menu().draw();
}

std::vector<Control> EnergySetupScene::controls() {
    Column column{first_button};
    const auto store_level = [this](std::int64_t level) { setup_.level = level; };
    std::vector<Control> all{
        link(column.next(), "energy.start", "icon_flask", Screen::tally, Look::primary),
        button(column.next(), "energy.add", "icon_plus", [this] { add_item(); }), guess_choice(column.next()),
        back_button(column.next()),
        number_control("energy.level", level_area, "",
                       {setup_.level, 0, max_level, say("energy.level"), parse_level, store_level})};
    list_.set_count(static_cast<int>(setup_.items.size()));
    for (int index = list_.first(); index < list_.end(); ++index) {
        add_item_controls(all, index);
    }
    return all;
}

void EnergySetupScene::add_item_controls(std::vector<Control>& all, int index) {
    MagicItem& item = setup_.items[index];
    Row row{list_.row_area(index)};
    const auto swap_look = [&item] { item.look = cycled(item.look, 1, item_looks.size()); };
    all.push_back({.id = "prompt.swap",
                   .look = Look::field,
                   .area = row.next(name_width),
                   .value = art_.name(index),
                   .icon = &art_.icon(index),
                   .verb = "prompt.swap",
                   .on_confirm = swap_look});
    all.push_back(number_control("energy.column_base", row.next(base_width), "",
                                 {item.base, 0, std::numeric_limits<std::int64_t>::max(),
                                  say("energy.ask_base", {{"item", art_.name(index)}}), parse_base,
                                  [&item](std::int64_t base) { item.base = base; }}));
    all.push_back(icon_button(row.rest(), "icon_remove", "prompt.remove",
                              [this, index] { setup_.items.erase(setup_.items.begin() + index); }));
}

Control EnergySetupScene::guess_choice(const Rect& area) {
    return {.id = "energy.guess.name",
            .look = Look::field,
            .area = area,
            .value = say("energy.guess.name"),
            .icon = &ticks_->clip(setup_.asks_for_guess ? "icon_ticked" : "icon_unticked"),
            .verb = "prompt.change",
            .on_confirm = [this] { setup_.asks_for_guess = !setup_.asks_for_guess; }};
}

void EnergySetupScene::add_item() {
    try {
        check_item_count(setup_.items.size() + 1);
    } catch (const InputError& error) {
        explain(error.message());
        return;
    }
    setup_.add_item();
    list_.grow_to(setup_.items.size());
}

} // namespace breath
