#include "scenes/duel/join_scene.hpp"

#include "engine/engine.hpp"
#include "party/players.hpp"
#include "scenes/common/particles.hpp"

#include <algorithm>

namespace breath {
namespace {

constexpr Device the_mouse{DeviceKind::mouse, 0};
/// Sharing takes a hold, so that a child who keeps tapping does not take the friend's place.
constexpr int repeats_to_share = 10;
constexpr double countdown_seconds = 1.2;

Lineup lineup_of(const DuelSetup& setup, const std::vector<std::string>& cast) {
    std::array<Lineup::Player, 2> players;
    for (const int player : {0, 1}) {
        const auto found = std::ranges::find(cast, setup.sides.at(player).character);
        players.at(player) = {setup.devices.at(player),
                              found != cast.end() ? static_cast<int>(found - cast.begin()) : player};
    }
    return {players, static_cast<int>(cast.size()), JoinBoard::columns};
}

} // namespace

JoinScene::JoinScene(Context& context, DuelSetup& setup)
    : GameScene(context), setup_(setup), cast_(all_characters(context.content)), lineup_(lineup_of(setup, cast_)),
      board_(engine(), cast_, lineup_), share_meter_(engine(), repeats_to_share),
      effects_(engine().atlases.load("effects")), stage_(engine().atlases.load(setup.arena(context.content))) {
    set_sound("title");
    drop_unplugged();
}

void JoinScene::update(double seconds) {
    stage_.advance(seconds);
    countdown_.advance(seconds);
    share_meter_.update();
}

void JoinScene::draw(Canvas& canvas) const {
    stage_.draw(canvas);
    board_.draw(setup_.sides[0].fighter, share_meter_);
    stage_.draw_over_panels(canvas);
}

std::vector<Prompt> JoinScene::prompts() const {
    return lineup_.empty() ? GameScene::prompts() : std::vector<Prompt>{};
}

bool JoinScene::intercept(const InputEvent& event) {
    if (lineup_.empty() && is_press(event, Action::back)) {
        return false;
    }
    const auto* press = std::get_if<Press>(&event);
    const std::optional<int> player = lineup_.player_of(press != nullptr ? press->device : the_mouse);
    if (player && player == lineup_.waiting_alone() && share_meter_.handle(event)) {
        lineup_.share();
        changed(1 - *player, "poof");
    } else if (const auto* click = std::get_if<Click>(&event)) {
        point(click->at);
        confirm(the_mouse);
        point(click->at);
    } else if (const auto* moved = std::get_if<PointerMove>(&event)) {
        point(moved->at);
    } else if (press == nullptr) {
        drop_unplugged();
    } else if (is_press(event, Action::confirm)) {
        confirm(press->device);
    } else if (is_press(event, Action::back)) {
        step_back(press->device);
    } else if (is_direction(press->action) && player && !lineup_[*player].ready) {
        lineup_.move(*player, press->action);
        changed(*player, "move");
    }
    return true;
}

void JoinScene::confirm(Device device) {
    if (const std::optional<int> player = lineup_.player_of(device); !player) {
        if (const std::optional<int> joined = lineup_.join(device)) {
            changed(*joined, "poof");
        }
    } else if (!lineup_[*player].ready) {
        lineup_.set_ready(*player);
        throw_sparkles(stage_, *effects_, JoinBoard::feet(*player) - Point{0, 60}, 24);
        changed(*player, "boon");
    }
}

void JoinScene::step_back(Device device) {
    std::optional<int> player = lineup_.player_of(device);
    // Esc is on the left half of the keyboard, but it is what a player on the right half or the mouse reaches for.
    for (const Device other : {Device{DeviceKind::keyboard, keyboard_right}, the_mouse}) {
        if (!player && device.kind == DeviceKind::keyboard) {
            player = lineup_.player_of(other);
        }
    }
    if (player) {
        lineup_.step_back(*player);
        changed(*player, "back");
    }
}

void JoinScene::point(Point at) {
    const std::optional<int> player = lineup_.player_of(the_mouse);
    const std::optional<int> fighter = board_.fighter_at(at);
    if (player && fighter) {
        const int before = lineup_[*player].pick;
        lineup_.point(*player, *fighter);
        if (lineup_[*player].pick != before) {
            changed(*player, "move");
        }
    }
}

void JoinScene::drop_unplugged() {
    for (const int player : {0, 1}) {
        const std::optional<Device> device = lineup_[player].device;
        if (device && device->kind == DeviceKind::pad && !engine().input.pads().connected(device->index)) {
            lineup_.leave(player);
            changed(player, "back");
        }
    }
}

void JoinScene::changed(int player, std::string_view sound) {
    engine().audio.play(sound);
    board_.show(player);
    if (!lineup_[player].device) {
        setup_.wins.reset();
    }
    countdown_.clear();
    if (lineup_.ready()) {
        countdown_.wait(countdown_seconds).then([this] { start(); });
    }
}

void JoinScene::start() {
    for (const int player : {0, 1}) {
        FighterSetup& side = setup_.sides.at(player);
        const std::string& character = cast_.at(lineup_[player].pick);
        if (!setup_.wins || side.character != character || setup_.devices.at(player) != lineup_[player].device) {
            setup_.wins.emplace();
        }
        side.character = character;
        side.fighter.name = cast_name(engine().strings, character);
        setup_.devices.at(player) = lineup_[player].device;
    }
    setup_.land = context().dealer.between(0, static_cast<int>(context().content.lands.size()) - 1);
    go_to(Screen::party_duel);
}

} // namespace breath
