#include "scenes/breath_duel/draft_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "engine/ui/layout.hpp"
#include "journey/bots/computer_opponent.hpp"
#include "scenes/breath_duel/draft_duel_scene.hpp"
#include "scenes/common/particles.hpp"
#include "scenes/common/pause_scene.hpp"
#include "scenes/common/tooltips.hpp"

namespace breath {
namespace {

constexpr Rect row_panel{146, 38, 348, 62};
constexpr Tiles tiles{{162, 51, 36, 36}, 8, 4};
/// Below the row, because a kiosk's clock takes the top of the screen.
constexpr Point picker_place{320, 119};
constexpr Rect card_panel{156, 262, 328, 78};
constexpr std::array<Rect, 2> hand_panels{{{8, 272, 144, 66}, {488, 272, 144, 66}}};
constexpr double thinking_seconds = 0.6;
constexpr double start_delay_seconds = 0.9;

} // namespace

DraftScene::DraftScene(Context& context, const SharedMatch& match)
    : GameScene(context), match_(match), setup_(match->setup()), draft_(match->open_draft()),
      seats_(setup_, engine().input.pads()), versus_(versus_hud(engine(), seats_, setup_.sides, setup_.wins)),
      controllers_(side_controllers(setup_.opponent, computer_pick)), loadout_art_(engine()),
      effects_(engine().atlases.load("effects")), stage_(engine().atlases.load(setup_.arena(context.content))),
      arena_(engine(), stage_, *effects_, setup_.sides, seats_.swapped()) {
    set_sound("title");
    pass_turn();
}

void DraftScene::update(double seconds) {
    stage_.advance(seconds);
    timeline_.advance(seconds);
}

void DraftScene::draw(Canvas& canvas) const {
    const int side = draft_.picker();
    const bool marks_picker = versus_ && !draft_.done();
    marks_picker ? versus_->draw_stage(stage_, arena_, side) : stage_.draw(canvas);
    canvas.box(engine().kit("panel"), row_panel);
    draw_row();
    const Fighter& picker = setup_.sides.at(side).fighter;
    if (marks_picker) {
        const Rect& hand = hand_panels.at(arena_.half(side));
        versus_->draw_picker(side, picker_place, {hand.centre().x, hand.y - 44});
        canvas.box(versus_->clip(side, "tile_cursor"), menu().focused()->area.inset(-5));
    } else {
        draw_ribbon(engine(), draft_.done() ? say("duel.start") : say("draft.turn", {{"name", picker.name}}),
                    picker_place, 420);
    }
    for (std::size_t index = 0; index < draft_.row.size(); ++index) {
        if (draft_.row[index] != nullptr) {
            loadout_art_.draw_figures(held(*draft_.row[index]), tiles[index].centre());
            canvas.sprite(loadout_art_.emblem("family/" + draft_.row[index]->family->id),
                          tiles[index].corner() + Point{4, 4});
        }
    }
    draw_tag(engine(), say("draft.help"), {screen.centre().x, row_panel.bottom() + 2}, styles::body, screen.width);
    draw_hand(canvas, 0);
    draw_hand(canvas, 1);
    canvas.box(engine().kit("panel"), card_panel);
    if (const Item* item = focused_item()) {
        loadout_art_.draw_card(held(*item), sample_holder(context().content, picker.power),
                               card_panel.inset(9).moved({2, 2}));
    }
    stage_.draw_over_panels(canvas);
}

/// Not left to the menu, which the audience does not see.
void DraftScene::draw_row() const {
    for (int index = 0; index < std::ssize(draft_.row); ++index) {
        if (draft_.row[index] != nullptr) {
            draw_control(engine(), item_tile(index), false);
        }
    }
    if (const Control* focused = menu().focused()) {
        draw_control(engine(), *focused, true);
    }
}

void DraftScene::draw_hand(Canvas& canvas, int side) const {
    const Rect& panel = hand_panels.at(arena_.half(side));
    const int picks = draft_.rules->draft_picks;
    canvas.box(versus_ ? versus_->clip(side, "plate") : engine().kit("panel"), panel);
    canvas.text(setup_.sides.at(side).fighter.name, {panel.centre().x, panel.y + 11},
                (side == draft_.picker() ? styles::heading : styles::bold).centred().within(panel.width - 20));
    if (const std::optional<Device> device = seats_.device(side)) {
        const Action glyph = device->kind == DeviceKind::mouse ? Action::confirm : Action::left;
        draw_prompt_row(engine(), {{{glyph}, say("duel.player", {{"number", seats_.player(side) + 1}}), device}},
                        {panel.centre().x, panel.y - 16}, Align::centre, styles::heading, true);
    }
    loadout_art_.draw_slots(held(draft_.hands.at(side)), picks,
                            {panel.centre().x - (picks - 1) * LoadoutArt::slot_pitch / 2, panel.y + 40});
}

Control DraftScene::item_tile(int index) const {
    return {
        .id = "draft.take", .look = Look::pick, .area = tiles[index], .icon = &loadout_art_.icon(*draft_.row[index])};
}

std::vector<Control> DraftScene::controls() {
    std::vector<Control> all;
    for (int index = 0; index < std::ssize(draft_.row); ++index) {
        if (draft_.row[index] != nullptr) {
            all.emplace_back(item_tile(index)).on_confirm = [this, index] { choose(index); };
        }
    }
    return all;
}

bool DraftScene::intercept(const InputEvent& event) {
    if (is_press(event, Action::back)) {
        return false;
    }
    if (const bool pad_lost = std::holds_alternative<PadLost>(event); pad_lost || is_press(event, Action::pause)) {
        pause(pad_lost);
        return true;
    }
    return !timeline_.idle() || draft_.done() || !seats_.may_send(draft_.picker(), event);
}

std::vector<Prompt> DraftScene::prompts() const {
    const std::optional<Device> device = seats_.device(draft_.picker());
    std::vector<Prompt> row{device ? Prompt{{Action::back}, say("prompt.pause"), device} : pause_prompt()};
    if (timeline_.idle() && !draft_.done()) {
        row.insert(row.begin(), {{Action::confirm}, say("draft.take"), device});
    }
    return row;
}

void DraftScene::pause(bool pad_lost) {
    open(maker<PauseScene>(std::ref(context()), match_->home(), nullptr, pad_lost, nullptr, seats_.shared_game()));
}

void DraftScene::take(int index) {
    arena_.gesture(draft_.picker(), "trick");
    throw_sparkles(stage_, *effects_, tiles[index].centre(), 10);
    engine().audio.play("pickup");
    controllers_.at(draft_.picker())->on_played();
    match_->take(index);
    pass_turn();
}

void DraftScene::pass_turn() {
    if (draft_.done()) {
        timeline_.wait(start_delay_seconds).then([this] {
            replace_all(maker<DraftDuelScene>(std::ref(context()), match_, seats_));
        });
    } else {
        ask_controller();
    }
}

void DraftScene::choose(int index) {
    controllers_.at(draft_.picker())->offer(index);
    ask_controller();
}

void DraftScene::ask_controller() {
    Controller<Draft, int>& controller = *controllers_.at(draft_.picker());
    const std::optional<int> pick = controller.next(draft_);
    if (!pick) {
        return;
    }
    if (controller.is_person()) {
        take(*pick);
        return;
    }
    timeline_.wait(thinking_seconds).then([this, index = *pick] {
        menu().focus_near(tiles[index].centre());
        refresh();
    });
    timeline_.wait(thinking_seconds).then([this, index = *pick] {
        take(index);
        refresh();
    });
}

const Item* DraftScene::focused_item() const {
    for (std::size_t index = 0; index < draft_.row.size(); ++index) {
        if (menu().focused() != nullptr && menu().focused()->area == tiles[index]) {
            return draft_.row[index];
        }
    }
    return nullptr;
}

} // namespace breath
