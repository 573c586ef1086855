#pragma once

#include "app/virtual_pad.hpp"

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

union SDL_Event;

namespace breath {

class Game;

/// A line of text that is on screen.
struct Caption {
    std::string text;
    Rect area;
};

/// What the topmost scene shows. Each picture is named after its clip.
struct View {
    std::vector<Caption> captions;
    std::vector<Caption> pictures;
};

/// Plays the game as a person would, through SDL events and virtual controllers, and controls its clock. Time passes
/// only when it waits, and as fast as the machine allows, so every run is the same.
class InputDriver {
public:
    explicit InputDriver(Game& game);

    void wait(double seconds);
    /// Waits for a line that holds `text`. Returns false if none came in that time.
    bool wait_for(std::string_view text, double seconds);

    void set_key(int scancode, bool down);
    void type(std::string_view text);
    void move_mouse(Point on_canvas);
    void set_mouse_button(int button, bool down);
    void turn_wheel(int notches);
    void drop_file(const std::string& path);

    /// As when the player turns to another window, or back.
    void set_focus(bool focused);

    /// A pad is plugged in when it is first used.
    void plug(int pad, VirtualPad::Model model = VirtualPad::Model::plain);
    void unplug(int pad);
    void set_button(int pad, int button, bool down);
    /// Each axis runs from -1 to 1.
    void tilt_stick(int pad, Vector tilt);
    /// `pull` runs from 0 to 1.
    void pull_trigger(int pad, int axis, double pull);
    void set_hat(int pad, int sides);
    VirtualPad::Rumble rumble(int pad) const { return pads_.at(pad).rumble(); }

    std::vector<Caption> captions();
    View view();
    bool sees(std::string_view text);
    /// Draws a frame only for the canvas's observers, which is several times faster than painting it.
    void draw_unpainted();
    void save_screenshot(const std::filesystem::path& file);

    /// Called before and after each update, for callers that time or record the game.
    std::function<void()> before_step;
    std::function<void()> after_step;

private:
    /// The event, if there is one, reaches the game after those in SDL's queue.
    void step(const SDL_Event* event = nullptr);

    Game& game_;
    std::map<int, VirtualPad> pads_;
    Point mouse_;
    bool focused_ = true;
};

} // namespace breath
