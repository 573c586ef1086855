#pragma once

#include "engine/ui/scroll_list.hpp"
#include "scenes/campfire/camp_menu_scene.hpp"
#include "scenes/draw/entrant_sources.hpp"

namespace breath {

/// Edits the entrants and the prizes, before a draw and between its prizes.
class DrawSetupScene : public CampMenuScene {
public:
    DrawSetupScene(Context& context, DrawStore& store, RosterEditor& rosters);

    std::string_view name() const override { return "draw"; }
    void update(double seconds) override;
    void draw(Canvas& canvas) const override;

private:
    /// A line of the list of entrants.
    struct EntrantRow {
        int entrant = 0;
        /// The round that took the entrant out of the pool, if the audience has seen it.
        std::optional<int> round;
    };

    std::vector<Control> controls() override;
    bool intercept(const InputEvent& event) override;
    void go_back() override { go_to(context().menus.hub); }

    void list_entrants();
    void add_side_controls(std::vector<Control>& all);
    void add_entrant_controls(std::vector<Control>& all, int row);
    void add_prize_controls(std::vector<Control>& all, int prize);

    void start();
    void add_entrant();
    void find_entrant();
    void add_prize();
    void move_prize(int prize, int step);
    void ask_for_new_draw();
    void show_history();

    DrawStore& store_;
    RosterEditor& rosters_;
    SharedAtlas art_;
    SharedAtlas list_icons_;
    EntrantSources sources_;
    /// Those who have been drawn come first.
    std::vector<EntrantRow> rows_;
    ScrollList entrants_;
    ScrollList prizes_;
    bool has_new_list_ = false;
};

} // namespace breath
