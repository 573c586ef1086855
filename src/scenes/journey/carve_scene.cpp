#include "scenes/journey/carve_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "journey/outlook.hpp"
#include "scenes/common/changes.hpp"
#include "scenes/common/tooltips.hpp"

namespace breath {
namespace {

constexpr Rect carve_panel{4, 22, 392, 318};
constexpr Rect carved_card{18, 54, 364, 68};
constexpr int carve_help_top = 128;
constexpr Tiles base_tiles{{20, 160, 55, 51}, 6, 6};

Rect base_area(int base) {
    return base_tiles[base - min_item_base];
}

} // namespace

CarveScene::CarveScene(Context& context, const Run& run, Carving carving)
    : GameScene(context), run_(run), carving_(std::move(carving)), item_(run.belt.at(carving_.slot)),
      facts_(item_facts(run, *item_)), loadout_art_(engine()), map_view_(engine(), loadout_art_) {
    for (int base = min_item_base; base <= max_item_base; ++base) {
        maps_.push_back(number_map(base == item_.base ? run : run_if_bought(run, Carve{carving_.slot, base})));
    }
    // The focus starts on the base that the item has, where a second press spends nothing.
    menu().focus_near(base_area(carving_.decided.value_or(item_.base)).centre());
    if (const std::optional<int> base = carving_.decided) {
        constexpr double showing_seconds = 1.5;
        timeline_.wait(showing_seconds).then([this, base] { pick(*base); });
    }
}

void CarveScene::draw(Canvas& canvas) const {
    const int focused_base = min_item_base + static_cast<int>(menu().focus_index());
    const NumberMap& before = map_at(item_.base);
    draw_titled_panel(engine(), carve_panel, say("carve.name"));
    loadout_art_.draw_card({item_.item, focused_base, item_.rank}, hero_holder(run_), carved_card, facts_);
    canvas.paragraph(say("carve.help"), {carved_card.x, carve_help_top, carved_card.width - 50, 2 * line_pitch},
                     styles::quiet);
    loadout_art_.draw_icon_text(loadout_art_.emblem("ember"), std::to_string(run_.embers),
                                {carved_card.right() - 42, carve_help_top + 6}, styles::heading);
    menu().draw();
    for (int base = min_item_base; base <= max_item_base; ++base) {
        const Rect area = base_area(base);
        const Point top{area.centre().x, area.y + 6};
        const Carve carve{carving_.slot, base};
        const bool is_open = base == item_.base || allows(run_, carve);
        canvas.text(std::to_string(base), top, (is_open ? styles::title : styles::title.in(colours::slate)).centred());
        if (base == item_.base) {
            canvas.text(say("carve.now"), top + Point{0, 25}, styles::body.centred());
        } else {
            draw_gain(engine(), map_at(base).typical_hit - before.typical_hit, top + Point{0, 19});
            loadout_art_.draw_price(price_of(run_, carve), run_.embers, top + Point{0, 31});
        }
    }
    map_view_.draw(map_at(focused_base), {.before = &before});
    map_view_.draw_help(say("numbers.change"));
}

std::vector<Control> CarveScene::controls() {
    std::vector<Control> all;
    for (int base = min_item_base; base <= max_item_base; ++base) {
        const bool is_own = base == item_.base;
        all.push_back({.id = "base:" + std::to_string(base),
                       .look = Look::pick,
                       .area = base_area(base),
                       .level = is_own ? 1 : 0,
                       .verb = "rest.verb_carve",
                       .on_confirm = is_own ? std::function<void()>{} : [this, base] { pick(base); }});
    }
    return all;
}

bool CarveScene::intercept(const InputEvent& event) {
    map_view_.follow_pointer(event);
    return carving_.decided.has_value();
}

void CarveScene::pick(int base) {
    if (const Carve carve{carving_.slot, base}; allows(run_, carve)) {
        carving_.on_pick(carve);
        close();
    } else {
        explain({"rest.too_dear", {{"price", price_of(run_, carve)}, {"embers", run_.embers}}});
    }
}

} // namespace breath
