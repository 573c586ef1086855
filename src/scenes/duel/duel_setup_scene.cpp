#include "scenes/duel/duel_setup_scene.hpp"

#include "data/fields.hpp"
#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "engine/ui/text_entry_scene.hpp"
#include "journey/content.hpp"
#include "party/players.hpp"
#include "rules/odds.hpp"
#include "scenes/common/cycled.hpp"
#include "scenes/common/numbers.hpp"
#include "scenes/duel/band_style.hpp"
#include "scenes/duel/cast_scene.hpp"
#include "scenes/duel/seats.hpp"

namespace breath {
namespace {

constexpr std::array<Rect, 2> panels{{{6, 40, 152, 226}, {482, 40, 152, 226}}};
constexpr Rect odds_panel{200, 44, 240, 52};
constexpr Rect odds_bar{234, 72, 172, 9};
constexpr Rect opponent_area{190, 286, 260, 22};
constexpr Rect start_area{255, 314, 130, 24};
constexpr Rect rules_area{6, 315, 152, 22};
constexpr Rect land_area{482, 315, 152, 22};
constexpr int pick_size = 44;
constexpr int panel_margin = 10;

} // namespace

DuelSetupScene::DuelSetupScene(Context& context, DuelSetup& setup)
    : GameScene(context), setup_(setup), effects_(engine().atlases.load("effects")),
      hud_(engine().atlases.load("duel_hud")) {
    setup_.wins.reset();
    keep_place_as(Screen::duel_setup);
    load_arena();
    set_sound("title");
    solve_odds();
}

void DuelSetupScene::update(double seconds) {
    stage_->advance(seconds);
    if (odds_stale_ && !engine().input.held(Action::decrease) && !engine().input.held(Action::increase)) {
        solve_odds();
    }
}

void DuelSetupScene::draw(Canvas& canvas) const {
    stage_->draw(canvas);
    draw_side(canvas, 0);
    draw_side(canvas, 1);
    draw_odds(canvas);
    canvas.sprite(hud_->clip("versus"), {odds_panel.centre().x, odds_panel.bottom() + 12});
    draw_ribbon(engine(), say("duel.name"), {screen.centre().x, 6});
    menu().draw();
    for (const Rect& panel : panels) {
        canvas.sprite(engine().kit("arrow_down"), {panel.right() - panel_margin - 14, panel.y + 26 + pick_size / 2});
    }
}

std::vector<Control> DuelSetupScene::controls() {
    std::vector<Control> all{button(
                                 start_area, "duel.start", "icon_duel", [this] { start(); }, Look::primary),
                             opponent_choice(), rules_choice(), land_choice()};
    add_side_controls(all, 0);
    add_side_controls(all, 1);
    return all;
}

void DuelSetupScene::add_side_controls(std::vector<Control>& all, int side) {
    const Rect& panel = panels.at(side);
    FighterSetup& fighter_setup = setup_.sides.at(side);
    Fighter& fighter = fighter_setup.fighter;
    const auto choose = [this, side] {
        open(maker<CastScene>(std::ref(context()), all_characters(context().content), setup_.sides.at(side).character,
                              [this, side](const std::string& character) { pick(side, character); }));
    };
    all.push_back({.id = "duel.pick",
                   .look = Look::pick,
                   .area = {panel.x + panel_margin, panel.y + 26, panel.width - 2 * panel_margin, pick_size},
                   .icon = &arena_->atlas(side).clip("portrait"),
                   .verb = "duel.pick",
                   .on_confirm = choose});
    Column column{{panel.x + panel_margin, panel.y + 78, panel.width - 2 * panel_margin, 20}};
    const auto rename = [this, &fighter_setup] { ask_for_fighter(fighter_setup); };
    all.push_back({.id = "duel.name_field",
                   .look = Look::field,
                   .area = column.next(),
                   .label = say("duel.name_field"),
                   .value = fighter.name,
                   .verb = "prompt.rename",
                   .on_confirm = rename});
    const auto store_energy = [this, &fighter_setup](std::int64_t energy) {
        fighter_setup.fighter.energy = static_cast<int>(energy);
        fighter_setup.energy_given = true;
        odds_stale_ = true;
    };
    const auto store_power = [this, &fighter](std::int64_t power) {
        fighter.power = static_cast<int>(power);
        odds_stale_ = true;
    };
    const std::vector<Argument> owner{{"name", fighter.name}};
    all.push_back(number_control(
        "duel.energy_field", column.next(), say("duel.energy_field"),
        {fighter.energy, min_energy, max_energy, say("duel.ask_energy", owner), parse_energy, store_energy}));
    all.back().icon = &engine().kit("icon_energy");
    all.push_back(
        number_control("duel.power_field", column.next(), say("duel.power_field"),
                       {fighter.power, 0, max_power, say("duel.ask_power", owner), parse_power, store_power}));
    all.back().icon = &engine().kit("icon_power");
}

void DuelSetupScene::ask_for_fighter(FighterSetup& fighter_setup) {
    const auto accept = [this, &fighter_setup](const std::string& text) {
        Fighter& fighter = fighter_setup.fighter;
        // An unchanged name is not parsed for stats, because the name itself may end in two numbers.
        if (text != fighter.name && ends_in_figures(text)) {
            fighter = parse_fighter(text);
            fighter_setup.energy_given = true;
            odds_stale_ = true;
        } else {
            fighter.name = parse_name(text);
        }
    };
    const TextRequest request{TextRequest::Kind::name, say("duel.ask_name"), fighter_setup.fighter.name, accept};
    open(maker<TextEntryScene>(std::ref(engine()), request));
}

Control DuelSetupScene::opponent_choice() {
    const int chosen = static_cast<int>(setup_.opponent);
    const auto adjust = [this, chosen](int step) {
        setup_.choose_opponent(static_cast<Opponent>(cycled(chosen, step, opponent_ids.size())));
        odds_stale_ = true;
    };
    return {.id = "duel-opponent",
            .look = Look::choice,
            .area = opponent_area,
            .value = say(std::string{"duel.opponent."} + opponent_ids.at(chosen)),
            .on_adjust = adjust};
}

// These two change on confirm, so that left and right can move to the start button between them.

Control DuelSetupScene::rules_choice() {
    return {.id = "duel.rules.name",
            .look = Look::field,
            .area = rules_area,
            .label = say("duel.rules.name"),
            .value = say(setup_.breath_rules ? "duel.rules.breath" : "duel.rules.classic"),
            .verb = "prompt.change",
            .on_confirm = [this] {
                setup_.use_breath_rules(!setup_.breath_rules);
                odds_stale_ = true;
            }};
}

Control DuelSetupScene::land_choice() {
    const std::vector<Land>& lands = context().content.lands;
    return {.id = "duel.land",
            .look = Look::field,
            .area = land_area,
            .label = say("duel.land"),
            .value = say("land." + lands.at(setup_.land).id + ".name"),
            .verb = "prompt.change",
            .on_confirm = [this, &lands] {
                setup_.land = cycled(setup_.land, 1, lands.size());
                load_arena();
            }};
}

void DuelSetupScene::pick(int side, const std::string& character) {
    // The sides must look different, so the other side takes the character that this one gives up.
    if (setup_.sides.at(1 - side).character == character) {
        set_character(1 - side, setup_.sides.at(side).character);
    }
    set_character(side, character);
}

void DuelSetupScene::set_character(int side, const std::string& character) {
    FighterSetup& fighter_setup = setup_.sides.at(side);
    // A name that the player typed stays.
    if (fighter_setup.fighter.name == cast_name(engine().strings, fighter_setup.character)) {
        fighter_setup.fighter.name = cast_name(engine().strings, character);
    }
    fighter_setup.character = character;
    arena_->set_character(side, character);
    // The menu beneath the picker is still drawn, and holds the old portrait.
    refresh();
}

void DuelSetupScene::load_arena() {
    stage_.emplace(engine().atlases.load(setup_.arena(context().content)));
    arena_.emplace(engine(), *stage_, *effects_, setup_.sides);
}

void DuelSetupScene::start() {
    if (const auto shortage = pad_shortage(setup_.opponent, engine().input.pads())) {
        explain(*shortage);
        return;
    }
    try {
        check_pair(setup_.sides[0].fighter, setup_.sides[1].fighter);
        // The devices are fixed here, so that a pad which is plugged in or out later moves nobody.
        const Seats seats{setup_.opponent, engine().input.pads()};
        setup_.devices = {seats.device(0), seats.device(1)};
        if (seats.two_people()) {
            setup_.wins.emplace();
        }
        go_to(Screen::duel);
    } catch (const InputError& error) {
        explain(error.message());
    }
}

void DuelSetupScene::solve_odds() {
    const Fighter& first = setup_.sides[0].fighter;
    const Fighter& second = setup_.sides[1].fighter;
    odds_ = can_finish(first, second) ? std::optional{duel_odds(first, second)} : std::nullopt;
    odds_stale_ = false;
}

void DuelSetupScene::draw_side(Canvas& canvas, int side) const {
    const Rect& panel = panels.at(side);
    const bool computer = side == 1 && setup_.opponent == Opponent::computer;
    canvas.box(engine().kit("panel"), panel);
    canvas.text(computer ? say("duel.computer") : say("duel.player", {{"number", side + 1}}),
                {panel.centre().x, panel.y + 11}, styles::heading.centred());

    if (const auto device = Seats{setup_.opponent, engine().input.pads()}.device(side)) {
        const std::string text = device->kind == DeviceKind::pad
                                     ? say("duel.rolls_on_pad", {{"number", device->index + 1}})
                                     : say("duel.rolls");
        draw_prompt_row(engine(), {{{Action::confirm}, text, device}}, {panel.centre().x, panel.bottom() + 5},
                        Align::centre, styles::body, true);
    }

    Point line{panel.x + panel_margin + 7, panel.y + 158};
    canvas.text(say("duel.damage"), {panel.centre().x, line.y}, styles::quiet.centred());
    for (const Band band : {Band::normal, Band::lucky, Band::critical}) {
        const BandStyle style = style_of(band);
        line.y += 15;
        canvas.text(say("band." + std::string{style.id} + ".name"), line, styles::body.in(style.colour));
        canvas.text(grouped(engine().strings, damage(band, setup_.sides.at(side).fighter.power)),
                    {panel.right() - panel_margin - 7, line.y}, styles::bold.flush_right());
    }
}

void DuelSetupScene::draw_odds(Canvas& canvas) const {
    canvas.box(engine().kit("panel"), odds_panel);
    if (!odds_) {
        canvas.paragraph(say("duel.endless", {{"min", min_harmful_power}}), odds_panel.inset(14),
                         styles::warning.centred());
        return;
    }
    if (setup_.breath_rules) {
        canvas.paragraph(say("duel.rules.about", {{"picks", context().content.breath.draft_picks}}),
                         odds_panel.inset(9).moved({0, 5}), styles::body.centred());
        return;
    }
    const int split = nearest(odds_bar.width * *odds_);
    canvas.box(engine().kit("inset"), odds_bar.inset(-3));
    canvas.sprite(hud_->clip("bar_red"), odds_bar.corner());
    canvas.sprite(hud_->clip("bar_green"), odds_bar.corner(),
                  {.window = {odds_bar.x, odds_bar.y, split, odds_bar.height}});
    canvas.sprite(hud_->clip("marker"), odds_bar.corner() + Point{split, 0}, {.window = odds_bar.inset(-2)});

    const int top = odds_panel.y + 12;
    canvas.text(say("duel.odds"), {odds_panel.centre().x, top}, styles::quiet.centred());
    const auto harmless = [](const FighterSetup& side) { return side.fighter.power < min_harmful_power; };
    const bool certain = std::any_of(setup_.sides.begin(), setup_.sides.end(), harmless);
    const auto chance = [&](double share) { return odds_stale_ ? "…" : percentage(engine().strings, share, certain); };
    canvas.text(chance(*odds_), {odds_panel.x + 12, top}, styles::bold.in(colours::lime));
    canvas.text(chance(1 - *odds_), {odds_panel.right() - 12, top}, styles::bold.in(colours::coral).flush_right());
}

} // namespace breath
