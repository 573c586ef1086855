#pragma once

#include "engine/ui/scroll_list.hpp"
#include "scenes/campfire/camp_host_scene.hpp"
#include "session/roster_editor.hpp"

namespace breath {

/// A dialog over the set-up screen that edits the groups: their names, their order, and which are in the show.
class GroupsScene : public CampHostScene {
public:
    GroupsScene(Context& context, RosterEditor& rosters);

    std::string_view name() const override { return "groups"; }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    bool intercept(const InputEvent& event) override { return list_.handle(event, menu().focused()); }

    void add_row(std::vector<Control>& all, int place);
    void add_group();
    void mark_all_here();
    void move_up(int place);

    RosterEditor& rosters_;
    ScrollList list_;
};

} // namespace breath
