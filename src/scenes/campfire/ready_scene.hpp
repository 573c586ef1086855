#pragma once

#include "scenes/campfire/camp_menu_scene.hpp"
#include "session/show_runner.hpp"

namespace breath {

/// Shows the next circle's name and children, and waits for the host to say that they are ready.
class ReadyScene : public CampMenuScene {
public:
    ReadyScene(Context& context, ShowRunner& shows);

    std::string_view name() const override { return "ready"; }
    bool is_for_audience() const override { return true; }
    void update(double seconds) override;
    void draw(Canvas& canvas) const override;

private:
    /// How the children are listed. Those who do not fit are on further pages, which turn by themselves.
    struct Grid {
        Face face = Face::bold;
        bool has_portraits = false;
        Tiles cells;
        int rows = 0;
    };

    std::vector<Control> controls() override;
    void go_back() override { go_to(Screen::campfire_setup); }

    Grid largest_grid() const;
    void draw_child(Canvas& canvas, std::size_t seat, const Rect& cell) const;
    void start();

    ShowRunner& shows_;
    const CampShow& show_;
    std::vector<std::string> names_;
    Grid grid_;
    double seconds_shown_ = 0;
    double confirm_held_seconds_ = 0;
};

/// The scene with which the show's next circle begins. A visitor and a show from the command line are not kept waiting.
std::unique_ptr<Scene> next_circle_scene(Context& context, ShowRunner& shows);

} // namespace breath
