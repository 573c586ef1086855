#include "scenes/journey/rest_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "engine/ui/layout.hpp"
#include "engine/ui/note_scene.hpp"
#include "journey/formulas.hpp"
#include "scenes/common/numbers.hpp"
#include "scenes/common/particles.hpp"
#include "scenes/common/tooltips.hpp"
#include "scenes/energy/glade.hpp"

namespace breath {
namespace {

constexpr Rect keep_panel{170, 46, 214, 92};
constexpr Rect spend_panel{388, 46, 190, 92};
constexpr Rect details_panel{170, 142, 408, 72};
constexpr Rect belt_panel{170, 218, 408, 58};
constexpr Tiles belt_tiles{{366, 229, 36, 36}, 5, 4};
constexpr Rect leave_button{309, 296, 130, 24};
constexpr Rect train_area{424, 74, 38, 38};
constexpr Rect ware_area{504, 74, 38, 38};
constexpr Point stats_corner{20, 46};

Rect satchel_area(std::size_t index, std::size_t count) {
    constexpr int pitch = 46;
    return train_area.moved({keep_panel.centre().x - train_area.centre().x +
                                 (2 * static_cast<int>(index) + 1 - static_cast<int>(count)) * pitch / 2,
                             0});
}

} // namespace

RestScene::RestScene(Context& context, JourneyStore& journey)
    : JourneyScene(context, journey), effects_(engine().atlases.load("effects")),
      hero_atlas_(engine().atlases.load(run().setup.hero->id)), stage_(engine().atlases.load("stage_glade")),
      hero_(populate_glade(stage_, *effects_, *hero_atlas_)) {
    set_sound("glade", "fire");
}

void RestScene::update(double seconds) {
    stage_.advance(seconds);
    follow_controller(seconds);
}

void RestScene::draw(Canvas& canvas) const {
    stage_.draw(canvas);
    for (const Rect& panel : {keep_panel, spend_panel, details_panel, belt_panel}) {
        canvas.box(engine().kit("panel"), panel);
    }
    draw_ribbon(engine(), say("rest.name"), {details_panel.centre().x, 6});
    draw_stats(stats_corner);
    canvas.text(say("rest.keep"), {keep_panel.centre().x, keep_panel.y + 12}, styles::heading.centred());
    canvas.text(say("rest.spend"), {spend_panel.centre().x, spend_panel.y + 12}, styles::heading.centred());
    canvas.sprite(loadout_art().trail("belt"), belt_panel.corner() + Point{26, 29});
    canvas.text(say("rest.belt"), belt_panel.corner() + Point{46, 13}, styles::heading);
    canvas.paragraph(say("rest.belt_help"), {belt_panel.x + 46, belt_panel.y + 26, 146, 2 * line_pitch}, styles::quiet);
    for (int slot = 0; slot < run().content->trail.belt; ++slot) {
        loadout_art().draw_slot(nullptr, belt_tiles[slot].centre());
    }
    menu().draw();
    for (std::size_t slot = 0; slot < run().belt.size(); ++slot) {
        loadout_art().draw_base(*run().belt[slot], belt_tiles[slot].centre());
    }
    const int caption_y = train_area.bottom() + 7;
    if (run().rest.kept || run().satchel.empty()) {
        canvas.text(say(run().rest.kept ? "rest.kept" : "rest.nothing"), {keep_panel.centre().x, train_area.centre().y},
                    styles::quiet.centred());
    } else {
        for (std::size_t index = 0; index < run().satchel.size(); ++index) {
            loadout_art().draw_base(*run().satchel[index], satchel_area(index, run().satchel.size()).centre());
        }
        canvas.text(say("rest.free"), {keep_panel.centre().x, caption_y}, styles::quiet.centred());
    }
    const auto price_tag = [&](const Rect& area, int price) {
        const std::string price_text = with_sign(engine().strings, -price);
        loadout_art().draw_icon_text(engine().kit("icon_energy"), price_text,
                                     {area.centre().x - 8 - canvas.width(price_text, Face::bold) / 2, caption_y},
                                     styles::bold.in(price < run().energy ? colours::white : colours::grey));
    };
    price_tag(train_area, training_price(run()));
    if (run().rest.ware != nullptr) {
        loadout_art().draw_base(*run().rest.ware, ware_area.centre());
        price_tag(ware_area, ware_price(run()));
    }
    draw_details(canvas);
    stage_.draw_over_panels(canvas);
}

void RestScene::draw_details(Canvas& canvas) const {
    const Rect area = details_panel.inset(12);
    const Control& focus = *menu().focused();
    Items shown = carried(run());
    shown.push_back(run().rest.ware);
    for (const Item* item : shown) {
        if (item != nullptr && &loadout_art().icon(*item) == focus.icon) {
            loadout_art().draw_card(*item, hero_holder(run()), area);
            return;
        }
    }
    const Strings& strings = engine().strings;
    const Vitals next = plain_guardian(run(), run().level_index + 1);
    const std::string outlook = say("rest.outlook", {{"energy", grouped(strings, next.energy)},
                                                     {"power", grouped(strings, next.power)},
                                                     {"hit", grouped(strings, damage(Band::normal, next.power))}});
    const bool training = focus.area == train_area;
    canvas.text(training ? say("rest.train", {{"power", run().level().training}}) : say("rest.ahead"), area.corner(),
                styles::heading);
    canvas.paragraph(training ? say("rest.train_help") + " " + outlook : outlook,
                     {area.x, area.y + line_pitch + 1, area.width, 3 * line_pitch});
}

std::vector<Control> RestScene::controls() {
    std::vector<Control> all;
    const auto add = [&](const Rect& area, const Clip& icon, const char* verb, std::function<void()> action) {
        all.push_back({.id = *verb != '\0' ? verb : "rest.belt",
                       .look = Look::pick,
                       .area = area,
                       .icon = &icon,
                       .verb = verb,
                       .on_confirm = std::move(action)});
    };
    for (int index = 0; index < std::ssize(run().satchel) && !run().rest.kept; ++index) {
        const Item& item = *run().satchel[index];
        add(satchel_area(index, run().satchel.size()), loadout_art().icon(item), "rest.verb_keep",
            [this, index, &item] { put_on_belt(item, [index](int slot) {
                                       return Keep{index, slot};
                                   }); });
    }
    all.push_back(button(
        leave_button, "journey.onward", "", [this] { finish_rest(); }, Look::primary));
    add(train_area, loadout_art().trail("power"), "rest.verb_train", [this] { train(); });
    if (run().rest.ware != nullptr) {
        add(ware_area, loadout_art().icon(*run().rest.ware), "rest.verb_buy", [this] { buy(); });
    }
    for (std::size_t slot = 0; slot < run().belt.size(); ++slot) {
        add(belt_tiles[slot], loadout_art().icon(*run().belt[slot]), "", nullptr);
    }
    return all;
}

void RestScene::present(const Command& command) {
    if (const auto* keep = std::get_if<Keep>(&command)) {
        present_item(command, satchel_area(keep->index, run().satchel.size()), *run().satchel.at(keep->index),
                     keep->slot);
    } else if (const auto* purchase = std::get_if<Buy>(&command)) {
        present_item(command, ware_area, *run().rest.ware, purchase->slot);
    } else {
        show_pick(std::holds_alternative<Train>(command) ? train_area : leave_button,
                  [this, command] { perform(command); });
    }
}

void RestScene::present_item(const Command& command, const Rect& area, const Item& item, int slot) {
    if (slot == std::ssize(run().belt)) {
        show_pick(area, [this, command] { perform(command); });
        return;
    }
    Exchange exchange = belt_exchange(item, [this, command](int /*slot*/) { perform(command); });
    exchange.decided = slot;
    show_pick(area, [this, exchange] { open(maker<ExchangeScene>(std::ref(context()), exchange)); });
}

void RestScene::perform(const Command& command) {
    if (std::holds_alternative<Proceed>(command)) {
        issue_and_leave(command);
        return;
    }
    issue(command);
    if (std::holds_alternative<Train>(command)) {
        celebrate("train", stats_corner + Point{110, 26});
        return;
    }
    const auto* purchase = std::get_if<Buy>(&command);
    const Point slot = belt_tiles[purchase != nullptr ? purchase->slot : std::get<Keep>(command).slot].centre();
    celebrate(purchase != nullptr ? "buy" : "pickup", slot);
    // The focus follows the item, where a second press neither spends energy nor ends the rest.
    menu().focus_near(slot);
    refresh();
}

Exchange RestScene::belt_exchange(const Item& item, std::function<void(int slot)> on_pick) const {
    return {"exchange.belt", &item, run().belt, hero_holder(run()), {}, std::move(on_pick)};
}

void RestScene::put_on_belt(const Item& item, const std::function<Command(int slot)>& command_for) {
    const auto put = [this, command_for](int slot) { choose(command_for(slot)); };
    if (belt_has_room(run())) {
        put(static_cast<int>(run().belt.size()));
    } else {
        open(maker<ExchangeScene>(std::ref(context()), belt_exchange(item, put)));
    }
}

void RestScene::buy() {
    if (allows(run(), Buy{0})) {
        put_on_belt(*run().rest.ware, [](int slot) { return Buy{slot}; });
    } else {
        explain({"rest.too_dear"});
    }
}

void RestScene::train() {
    if (allows(run(), Train{})) {
        choose(Train{});
    } else {
        explain({"rest.too_dear"});
    }
}

void RestScene::finish_rest() {
    if (belt_has_room(run()) && allows(run(), Keep{0, 0})) {
        open(question(engine(), {"rest.forgot"}, "journey.onward", [this] { choose(Proceed{}); }));
    } else {
        choose(Proceed{});
    }
}

void RestScene::celebrate(std::string_view sound, Point at) {
    engine().audio.play(sound);
    throw_sparkles(stage_, *effects_, at, 14);
    stage_.play(hero_, hero_atlas_->clip("trick"), &hero_atlas_->clip("idle"));
}

} // namespace breath
