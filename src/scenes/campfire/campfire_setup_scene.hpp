#pragma once

#include "engine/ui/scroll_list.hpp"
#include "scenes/campfire/roster_scene.hpp"

namespace breath {

/// Edits the children of each group, and starts the show.
class CampfireSetupScene : public RosterScene {
public:
    /// `file` is loaded as soon as the screen is up.
    CampfireSetupScene(Context& context, CampfireState& campfire, std::filesystem::path file = {});

    std::string_view name() const override { return "campfire"; }
    void update(double seconds) override;
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    bool intercept(const InputEvent& event) override;
    void go_back() override;
    void on_roster_imported() override;

    /// `help_key` is what the side panel says while the control has the focus.
    void offer(std::vector<Control>& all, Control control, std::string help_key = "campfire.help");
    void add_show_controls(std::vector<Control>& all);
    void add_group_controls(std::vector<Control>& all);
    void add_child_controls(std::vector<Control>& all, int index);
    void draw_list(Canvas& canvas) const;
    void draw_side(Canvas& canvas) const;

    const std::vector<Camper>& campers() const { return rosters_.circle().campers; }
    std::vector<Camper>& edit() { return rosters_.edit().campers; }
    /// Returns who would play. If nobody would, it shows an error and returns nothing.
    std::optional<Playlist> playlist_or_explain();
    void start();
    void show_results();
    void add_child();
    void move_child(int index, int step);
    void print_tokens();
    void ask_to_preview();

    RosterEditor& rosters_;
    ShowRunner& shows_;
    ScrollList list_;
    std::vector<std::string> help_keys_;
    double seconds_since_save_ = 0;
};

} // namespace breath
