#include "scenes/common/show_scene.hpp"

#include "engine/engine.hpp"
#include "scenes/common/loadout_scene.hpp"
#include "scenes/common/pause_scene.hpp"
#include "session/journey_store.hpp"

namespace breath {
namespace {

constexpr double hurry_factor = 4;
/// Confirm must be held this long before holding it speeds up the show.
constexpr double hold_seconds = 0.25;
constexpr double menu_delay_seconds = 1;
/// Longer than a round, because the loser may still press for the turn that would have come next.
constexpr double shared_menu_delay_seconds = 2.5;
/// Presses this close together are meant to hurry the show, so they must not dismiss its result.
constexpr double tapping_seconds = 0.7;
/// This long after the menu appears the player has seen the result, so rapid presses are accepted again.
constexpr double guarded_seconds = 3;
constexpr double entrance_seconds = 0.4;
constexpr double entrance_y = -60;
constexpr Point prompts_beside_result{634, 340};

} // namespace

ShowScene::ShowScene(Context& context, const std::string& backdrop, std::optional<Screen> setup)
    : GameScene(context), effects_(context.engine.atlases.load("effects")),
      stage_(context.engine.atlases.load(backdrop)), setup_(setup) {}

void ShowScene::update(double seconds) {
    // Any device may be what holds confirm, so a shared game goes by the repeats that reach it.
    confirm_held_seconds_ =
        engine().input.held(Action::confirm) && !shared_game() ? confirm_held_seconds_ + seconds : 0;
    seconds_since_tap_ += seconds;
    const bool hurry = !finished_ && (hurried_ || confirm_held_seconds_ > hold_seconds);
    const bool running = !finished_ && pace() > 0;
    const double show_seconds = running ? seconds * pace() * (hurry ? hurry_factor : 1) : seconds;
    if (running || finished_) {
        timeline_.advance(show_seconds);
    }
    stage_.advance(show_seconds);
    advance(show_seconds);
    if (finished_) {
        seconds_since_finish_ += seconds;
        if (menu_ready() && menu().focused() == nullptr) {
            refresh();
        }
    }
}

void ShowScene::draw_prompts(Canvas& canvas) const {
    if (offers_items()) {
        draw_prompt_row(engine(), prompts(), prompts_beside_result, Align::right, styles::body, true);
    } else {
        GameScene::draw_prompts(canvas);
    }
}

void ShowScene::on_confirm_press(const Press& press) {
    hurried_ = hurried_ || press.repeats == 0 || shared_game().has_value();
}

void ShowScene::finish() {
    finished_ = true;
}

Point ShowScene::sliding_in(Point place) const {
    const double gone = ease_out(std::min(seconds_since_finish_ / entrance_seconds, 1.0));
    return {place.x, nearest(std::lerp(entrance_y, place.y, gone))};
}

std::vector<Prompt> ShowScene::prompts() const {
    if (finished_) {
        return offers_items() ? std::vector<Prompt>{{{Action::skip}, say("kit.name")}} : std::vector<Prompt>{};
    }
    return {{{Action::confirm}, say("prompt.hurry")}, {{Action::skip}, say("prompt.skip")}, pause_prompt()};
}

std::vector<Control> ShowScene::controls() {
    if (!finished_) {
        return question_controls();
    }
    return menu_ready() ? ending_controls() : std::vector<Control>{};
}

bool ShowScene::intercept(const InputEvent& event) {
    if (intercept_first(event)) {
        return true;
    }
    if (is_press(event, Action::confirm)) {
        const bool still_tapping = std::exchange(seconds_since_tap_, 0) < tapping_seconds;
        if (finished_ && still_tapping && seconds_since_menu() < guarded_seconds && !ending_continues()) {
            return true;
        }
    } else if (std::holds_alternative<Press>(event)) {
        seconds_since_tap_ = tapping_seconds;
    }
    if (offers_items() && is_press(event, Action::skip)) {
        open(loadout_of_run(context(), journey_store()->run()));
        return true;
    }
    if (finished_) {
        return !menu_ready();
    }
    const auto* press = std::get_if<Press>(&event);
    const bool pad_lost = std::holds_alternative<PadLost>(event);
    if (is_press(event, Action::pause) || is_press(event, Action::back) || pad_lost) {
        pause(pad_lost);
    } else if (is_press(event, Action::skip) && can_skip()) {
        const std::optional<SharedGame> shared = shared_game();
        shared ? open(maker<HoldScene>(std::ref(engine()), *shared, say("pause.skip"), [this] { skip(); })) : skip();
    } else if (menu().focused() != nullptr) {
        return false;
    } else if (press != nullptr && press->action == Action::confirm) {
        on_confirm_press(*press);
    } else if (std::holds_alternative<Click>(event)) {
        on_confirm_press({Action::confirm, engine().input.last_device()});
    }
    return true;
}

void ShowScene::go_back() {
    setup_ ? go_to(*setup_) : pause(false);
}

void ShowScene::pause(bool pad_lost) {
    const auto skip_show = can_skip() && !finished_ ? std::function<void()>{[this] { skip(); }} : nullptr;
    open(maker<PauseScene>(std::ref(context()), setup_, journey_store(), pad_lost, skip_show, shared_game()));
}

void ShowScene::skip() {
    timeline_.clear();
    skip_to_result();
}

double ShowScene::seconds_since_menu() const {
    return seconds_since_finish_ - (shared_game() ? shared_menu_delay_seconds : menu_delay_seconds);
}

bool ShowScene::offers_items() const {
    return finished_ && menu_ready() && journey_store() != nullptr;
}

bool ShowScene::menu_ready() const {
    return seconds_since_menu() >= 0;
}

} // namespace breath
