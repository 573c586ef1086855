#pragma once

#include "app/game.hpp"
#include "app/input_driver.hpp"
#include "support/scratch_folder.hpp"

#include <initializer_list>
#include <map>
#include <sstream>

namespace breath {

/// What a test holds in its hands.
enum class Hand { keyboard, pad };

/// Makes SDL run with no sound card and speak English by default. It has no display either, unless BREATH_TEST_VIDEO
/// names a video driver.
void use_dummy_devices();

/// What a TestSession plays on unless it is given other content. It is loaded once.
const Content& default_content();

/// The real game with no display, started by its flags and played through SDL events.
class TestSession {
public:
    /// Unless the flags say otherwise it has a data folder of its own, and a seed, so that a failure can be repeated.
    /// The content must outlive it.
    explicit TestSession(std::vector<std::string> flags, Hand hand = Hand::keyboard,
                         const Content& content = default_content());

    void set(Action action, bool down);
    void tap(Action action, int times = 1);
    void tap(std::initializer_list<Action> actions);
    void tap_key(int scancode);
    void tap_button(int pad, int button);
    /// Holds the chord that calls the kiosk's host.
    void call_host(double seconds = 3.1);
    void hold_keys(std::initializer_list<int> scancodes, double seconds);
    /// Confirms, and waits for the transition that follows.
    void enter();
    /// Writes into the open text box, on its keys if the hand is a pad, and accepts.
    void fill_in(std::string_view text);
    /// Hands the game an event that no hand could make. No time passes.
    void send(SDL_Event event);
    /// Ctrl+V, with whatever is on the clipboard.
    void press_paste();
    void click(Point at);
    /// Clicks the line of text that reads exactly so.
    void click(std::string_view label);

    /// Taps confirm twice a second until the text shows. Returns whether it did.
    bool confirm_until(std::string_view text, int most_seconds = 120);
    bool sees(std::string_view text) { return driver_.sees(text); }
    /// Whether some line reads exactly so.
    bool reads(std::string_view line);
    Rect area_of(std::string_view line);

    /// The values that --verbose has printed for a fact such as "winner".
    std::vector<std::string> reported(std::string_view fact) const;
    std::string scene() const;
    /// But for the latest of each fact, so that a long session does not grow.
    void forget_reports();

    /// Moves the focus, by directions alone, onto a control that shows that text or picture.
    void focus_on(std::string_view shown, const Rect& within = screen);
    /// Focuses on it and confirms.
    void choose(std::string_view shown, const Rect& within = screen);
    std::string say(std::string_view key, const std::vector<Argument>& arguments = {});
    const Run& run() const { return game_.session().journey.run(); }

    Game& game() { return game_; }
    InputDriver& driver() { return driver_; }

private:
    Flags parse(std::vector<std::string> flags, const Content& content) const;
    void read_log() const;

    Hand hand_;
    ScratchFolder folder_;
    mutable std::stringstream log_;
    mutable std::map<std::string, std::vector<std::string>> reports_;
    Game game_;
    InputDriver driver_;
};

using Lines = std::vector<std::string>;

} // namespace breath
