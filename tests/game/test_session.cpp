#include "game/test_session.hpp"

#include "base/files.hpp"
#include "base/text.hpp"
#include "support/test_content.hpp"

#include <SDL.h>

#include <map>
#include <stdexcept>

namespace breath {
namespace {

constexpr int own_pad = 1;
constexpr double transition_seconds = 0.5;

struct Binding {
    SDL_Scancode key;
    SDL_GameControllerButton button;
};

/// Written out again here, so that the tests hold the game to its manual.
Binding binding_of(Action action) {
    static const std::map<Action, Binding> bindings{
        {Action::up, {SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP}},
        {Action::down, {SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN}},
        {Action::left, {SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT}},
        {Action::right, {SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}},
        {Action::confirm, {SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A}},
        {Action::back, {SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_B}},
        {Action::pause, {SDL_SCANCODE_P, SDL_CONTROLLER_BUTTON_START}},
        {Action::erase, {SDL_SCANCODE_BACKSPACE, SDL_CONTROLLER_BUTTON_X}},
        {Action::skip, {SDL_SCANCODE_TAB, SDL_CONTROLLER_BUTTON_Y}},
        {Action::decrease, {SDL_SCANCODE_Q, SDL_CONTROLLER_BUTTON_LEFTSHOULDER}},
        {Action::increase, {SDL_SCANCODE_E, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}}};
    return bindings.at(action);
}

/// The column and row of each one-character key on screen, by its capital.
std::map<std::string, Point> screen_keys(const std::vector<Caption>& captions) {
    // The text box is drawn last, and its keys come after its help.
    const auto help = std::find_if(captions.begin(), captions.end(), [](const Caption& caption) {
        return caption.text.starts_with("Use the keys below");
    });
    std::map<int, std::map<int, std::string>> rows;
    for (auto caption = help; caption != captions.end(); ++caption) {
        if (character_count(caption->text) == 1) {
            rows[caption->area.y][caption->area.x] = upper_case(caption->text);
        }
    }
    std::map<std::string, Point> keys;
    Point place;
    for (const auto& row : rows) {
        for (const auto& key : row.second) {
            keys[key.second] = {place.x++, place.y};
        }
        place = {0, place.y + 1};
    }
    return keys;
}

ContentSource source_of(const Content& content) {
    return [&content]() -> const Content& { return content; };
}

} // namespace

void use_dummy_devices() {
    const char* real_video = SDL_getenv("BREATH_TEST_VIDEO");
    SDL_setenv("SDL_VIDEODRIVER", real_video != nullptr ? real_video : "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    SDL_setenv("LC_ALL", "en_GB.UTF-8", 1);
    SDL_setenv("LANGUAGE", "", 1);
    // A pad on the developer's desk must not take a seat. This one is the InputDriver's.
    SDL_setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x1209/0x0001", 1);
}

const Content& default_content() {
    static const Content& content = built_in_content();
    return content;
}

TestSession::TestSession(std::vector<std::string> flags, Hand hand, const Content& content)
    : hand_(hand), game_(parse(std::move(flags), content), source_of(content), log_), driver_(game_) {}

void TestSession::set(Action action, bool down) {
    if (hand_ == Hand::pad) {
        driver_.set_button(own_pad, binding_of(action).button, down);
    } else {
        driver_.set_key(binding_of(action).key, down);
    }
}

void TestSession::tap(Action action, int times) {
    for (int done = 0; done < times; ++done) {
        set(action, true);
        set(action, false);
    }
}

void TestSession::tap(std::initializer_list<Action> actions) {
    for (const Action action : actions) {
        tap(action);
    }
}

void TestSession::tap_key(int scancode) {
    driver_.set_key(scancode, true);
    driver_.set_key(scancode, false);
}

void TestSession::tap_button(int pad, int button) {
    driver_.set_button(pad, button, true);
    driver_.set_button(pad, button, false);
}

void TestSession::call_host(double seconds) {
    hold_keys({SDL_SCANCODE_LCTRL, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_H}, seconds);
}

void TestSession::hold_keys(std::initializer_list<int> scancodes, double seconds) {
    for (const int key : scancodes) {
        driver_.set_key(key, true);
    }
    driver_.wait(seconds);
    for (const int key : scancodes) {
        driver_.set_key(key, false);
    }
}

void TestSession::enter() {
    tap(Action::confirm);
    driver_.wait(transition_seconds);
}

void TestSession::fill_in(std::string_view text) {
    if (hand_ == Hand::keyboard) {
        driver_.type(text);
        tap(Action::confirm);
        return;
    }
    const auto keys = screen_keys(driver_.captions());
    Point cursor;
    for (const char32_t character : decode_utf8(text)) {
        if (character == U' ') {
            tap(Action::skip);
            continue;
        }
        const Point key = keys.at(upper_case(encode_utf8({&character, 1})));
        tap(key.x < cursor.x ? Action::left : Action::right, std::abs(key.x - cursor.x));
        tap(key.y < cursor.y ? Action::up : Action::down, std::abs(key.y - cursor.y));
        tap(Action::confirm);
        cursor = key;
    }
    tap(Action::pause);
}

void TestSession::send(SDL_Event event) {
    game_.handle_events();
    game_.handle(event);
    game_.handle_events();
}

void TestSession::press_paste() {
    send({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_V, .sym = SDLK_v, .mod = KMOD_LCTRL}}});
    driver_.wait(0.1);
}

void TestSession::click(Point at) {
    driver_.move_mouse(at);
    driver_.set_mouse_button(SDL_BUTTON_LEFT, true);
    driver_.set_mouse_button(SDL_BUTTON_LEFT, false);
    driver_.wait(transition_seconds);
}

void TestSession::click(std::string_view label) {
    click(area_of(label).centre());
}

bool TestSession::confirm_until(std::string_view text, int most_seconds) {
    for (int taps = 0; taps < 2 * most_seconds; ++taps) {
        tap(Action::confirm);
        if (driver_.wait_for(text, 0.4)) {
            return true;
        }
    }
    return false;
}

bool TestSession::reads(std::string_view line) {
    const std::vector<Caption> captions = driver_.captions();
    return std::any_of(captions.begin(), captions.end(),
                       [line](const Caption& caption) { return caption.text == line; });
}

Rect TestSession::area_of(std::string_view line) {
    const std::vector<Caption> captions = driver_.captions();
    const auto topmost = std::find_if(captions.rbegin(), captions.rend(),
                                      [line](const Caption& caption) { return caption.text == line; });
    if (topmost == captions.rend()) {
        throw std::runtime_error{std::string{"not on screen: "}.append(line)};
    }
    return topmost->area;
}

void TestSession::focus_on(std::string_view shown, const Rect& within) {
    constexpr int most_presses = 40;
    Random whim{1};
    for (int presses = 0; presses < most_presses; ++presses) {
        View view = driver_.view();
        const auto is_ring = [](const Caption& picture) { return picture.text == "focus_ring"; };
        const auto ring = std::find_if(view.pictures.rbegin(), view.pictures.rend(), is_ring);
        if (ring == view.pictures.rend()) {
            break;
        }
        const Rect focus = ring->area;
        view.captions.insert(view.captions.end(), view.pictures.begin(), view.pictures.end());
        std::erase_if(view.captions,
                      [&](const Caption& it) { return it.text != shown || !within.contains(it.area.centre()); });
        if (view.captions.empty()) {
            break;
        }
        if (std::any_of(view.captions.begin(), view.captions.end(),
                        [&](const Caption& it) { return focus.contains(it.area.centre()); })) {
            return;
        }
        // Left and right would change a choice, so those are left by going up or down.
        const bool is_choice = std::any_of(view.pictures.begin(), view.pictures.end(), [&](const Caption& it) {
            return it.text == "arrow_left" && focus.contains(it.area.centre());
        });
        const Point goal = view.captions.front().area.centre();
        const Point way = goal - Point{std::clamp(goal.x, focus.x, focus.right() - 1),
                                       std::clamp(goal.y, focus.y, focus.bottom() - 1)};
        const bool sideways = !is_choice && whim.between(1, std::abs(way.x) + std::abs(way.y)) <= std::abs(way.x);
        tap(sideways ? (way.x < 0 ? Action::left : Action::right) : (way.y < 0 ? Action::up : Action::down));
    }
    throw std::runtime_error{std::string{"the focus cannot reach "}.append(shown).append(" in ").append(scene())};
}

void TestSession::choose(std::string_view shown, const Rect& within) {
    focus_on(shown, within);
    enter();
}

std::string TestSession::say(std::string_view key, const std::vector<Argument>& arguments) {
    return game_.engine().strings(key, arguments);
}

std::vector<std::string> TestSession::reported(std::string_view fact) const {
    read_log();
    return reports_[std::string{fact}];
}

std::string TestSession::scene() const {
    read_log();
    return reports_.at("scene").back();
}

void TestSession::forget_reports() {
    read_log();
    for (auto& [fact, values] : reports_) {
        values = values.empty() ? Lines{} : Lines{values.back()};
    }
}

void TestSession::read_log() const {
    for (std::string line; std::getline(log_, line);) {
        if (const std::size_t colon = line.find(": "); colon != std::string::npos) {
            reports_[line.substr(0, colon)].push_back(line.substr(colon + 2));
        }
    }
    log_.clear();
    log_.str({});
}

Flags TestSession::parse(std::vector<std::string> flags, const Content& content) const {
    use_dummy_devices();
    flags.emplace_back("--verbose");
    Flags parsed = read_flags(game_command_line().parse(flags), source_of(content));
    parsed.seed = parsed.seed.value_or(1);
    parsed.data_folder = parsed.data_folder.value_or(folder_.path());
    return parsed;
}

} // namespace breath
