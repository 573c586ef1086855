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
constexpr Rect card_panel{160, 272, 320, 66};
constexpr std::array<Rect, 2> hand_panels{{{8, 272, 144, 66}, {488, 272, 144, 66}}};
constexpr double thinking_seconds = 0.6;
constexpr double start_delay_seconds = 0.9;

} // namespace

DraftScene::DraftScene(Context& context, const SharedMatch& match)
    : GameScene(context), match_(match), setup_(match->setup()), draft_(match->open_draft()),
      seats_(setup_.opponent, engine().input.pads(), setup_.seats_swapped),
      controllers_(side_controllers(setup_.opponent, computer_pick)), loadout_art_(engine()),
      effects_(engine().atlases.load("effects")), stage_(engine().atlases.load(setup_.arena(context.content))),
      arena_(engine(), stage_, *effects_, setup_.sides) {
    set_sound("title");
    pass_turn();
}

void DraftScene::update(double seconds) {
    stage_.advance(seconds);
    timeline_.advance(seconds);
}

void DraftScene::draw(Canvas& canvas) const {
    stage_.draw(canvas);
    canvas.box(engine().kit("panel"), row_panel);
    const Fighter& picker = setup_.sides.at(draft_.picker()).fighter;
    draw_ribbon(engine(), draft_.done() ? say("duel.start") : say("draft.turn", {{"name", picker.name}}),
                {screen.centre().x, 6}, 420);
    menu().draw();
    for (std::size_t index = 0; index < draft_.row.size(); ++index) {
        if (draft_.row[index] != nullptr) {
            loadout_art_.draw_base(*draft_.row[index], tiles[index].centre());
        }
    }
    draw_tag(engine(), say("draft.help"), {screen.centre().x, row_panel.bottom() + 2}, styles::body, screen.width);
    for (const int side : {0, 1}) {
        const Rect& panel = hand_panels.at(side);
        const int picks = draft_.rules->draft_picks;
        canvas.box(engine().kit("panel"), panel);
        canvas.text(setup_.sides.at(side).fighter.name, {panel.centre().x, panel.y + 11},
                    (side == draft_.picker() ? styles::heading : styles::bold).centred().within(panel.width - 20));
        if (const std::optional<Device> device = seats_.device(side)) {
            draw_prompt_row(engine(), {{{Action::left}, say("duel.player", {{"number", side + 1}}), device}},
                            {panel.centre().x, panel.y - 16}, Align::centre, styles::heading, true);
        }
        loadout_art_.draw_slots(draft_.hands.at(side), picks,
                                {panel.centre().x - (picks - 1) * LoadoutArt::slot_pitch / 2, panel.y + 40});
    }
    canvas.box(engine().kit("panel"), card_panel);
    if (const Item* item = focused_item()) {
        loadout_art_.draw_card(*item, sample_holder(context().content, picker.power),
                               card_panel.inset(9).moved({2, 2}));
    }
    stage_.draw_over_panels(canvas);
}

std::vector<Control> DraftScene::controls() {
    std::vector<Control> all;
    for (int index = 0; index < std::ssize(draft_.row); ++index) {
        if (draft_.row[index] != nullptr) {
            all.push_back({.id = "draft.take",
                           .look = Look::pick,
                           .area = tiles[index],
                           .icon = &loadout_art_.icon(*draft_.row[index]),
                           .on_confirm = [this, index] { choose(index); }});
        }
    }
    return all;
}

bool DraftScene::intercept(const InputEvent& event) {
    const auto* press = std::get_if<Press>(&event);
    if (is_press(event, Action::back)) {
        return false;
    }
    if (const bool pad_lost = std::holds_alternative<PadLost>(event); pad_lost || is_press(event, Action::pause)) {
        pause(pad_lost);
        return true;
    }
    return !timeline_.idle() || draft_.done() || (press != nullptr && !seats_.may_act(draft_.picker(), press->device));
}

std::vector<Prompt> DraftScene::prompts() const {
    std::vector<Prompt> row{pause_prompt()};
    if (timeline_.idle() && !draft_.done()) {
        row.insert(row.begin(), {{Action::confirm}, say("draft.take"), seats_.device(draft_.picker())});
    }
    return row;
}

void DraftScene::pause(bool pad_lost) {
    open(maker<PauseScene>(std::ref(context()), match_->home(), nullptr, pad_lost, nullptr));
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
            replace_all(maker<DraftDuelScene>(std::ref(context()), match_));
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
