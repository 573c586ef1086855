#pragma once

#include "engine/ui/scroll_list.hpp"
#include "scenes/campfire/camp_menu_scene.hpp"
#include "session/roster_editor.hpp"

namespace breath {

/// The left panel of the campfire's set-up, which edits the children of one group at a time.
class CircleEditorScene : public CampMenuScene {
protected:
    CircleEditorScene(Context& context, RosterEditor& rosters);

    bool intercept(const InputEvent& event) override;
    std::vector<Prompt> prompts() const override;

    RosterEditor& rosters() const { return rosters_; }
    /// Adds a control, with what the side panel says while it has the focus.
    void offer(std::vector<Control>& all, Control control, Message help = {"campfire.help"});
    void add_editor_controls(std::vector<Control>& all);
    void draw_editor(Canvas& canvas) const;
    /// Draws the latest news, or else the help for the focus.
    void draw_help(Canvas& canvas, const Rect& area) const;
    /// It takes the place of the help until the next press or click.
    void announce(const Message& news) { news_ = say(news.key, news.arguments); }
    void scroll_to_top() { list_.reveal(0); }

private:
    void add_group_controls(std::vector<Control>& all);
    void add_tools(std::vector<Control>& all);
    void add_child_controls(std::vector<Control>& all, int index);
    Control with_own_icon(Control control, std::string_view icon_name) const;

    const std::vector<Camper>& campers() const { return rosters_.circle().campers; }
    std::vector<Camper>& edit() { return rosters_.edit().campers; }
    std::string group_name(std::size_t place) const;
    /// Shows an error if that circle can take no more children.
    bool check_room(const Circle& circle);
    void add_child();
    void reseat_child(int index, int step);
    void ask_where_to_move(ChildPlace child);
    void announce_arrival(std::size_t place);
    void ask_whom_to_find();
    /// Throws an InputError if nobody has such a name.
    void find(const std::string& query);
    void show_child(ChildPlace child);

    RosterEditor& rosters_;
    SharedAtlas roster_icons_;
    ScrollList list_;
    /// One for each control.
    std::vector<Message> help_;
    std::string news_;
};

} // namespace breath
