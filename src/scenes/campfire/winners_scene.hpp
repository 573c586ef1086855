#pragma once

#include "scenes/campfire/camp_menu_scene.hpp"
#include "session/show_runner.hpp"

namespace breath {

/// Shows every circle's winner at the end of a show, offers a final between them, and can browse earlier shows.
class WinnersScene : public CampMenuScene {
public:
    /// `number` must be a show that the archive can find.
    WinnersScene(Context& context, ShowRunner& shows, int number);

    std::string_view name() const override { return "winners"; }
    bool is_for_audience() const override { return true; }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    void go_back() override { go_to(Screen::campfire_setup); }

    /// Returns false, and changes nothing, if the show cannot be read.
    bool turn_to(int number);
    /// Switches to the next readable show, older or newer. Returns false if there is no other.
    bool turn(int step);
    Control show_choice();
    void ask_to_delete();
    /// How many rows of a page are left for the groups, under the final's winner.
    int group_rows() const;
    int page_count() const;
    void draw_champion(Canvas& canvas, int top) const;
    void draw_winner(Canvas& canvas, const Circle& circle, const Rect& card) const;

    ShowRunner& shows_;
    ShowArchive& archive_;
    SharedAtlas trail_icons_;
    int number_ = 0;
    ShowRecord record_;
    Playlist results_;
    int page_ = 0;
};

} // namespace breath
