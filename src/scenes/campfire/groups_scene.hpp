#pragma once

#include "engine/graphics/atlas.hpp"
#include "engine/ui/scroll_list.hpp"
#include "scenes/common/game_scene.hpp"
#include "session/roster_editor.hpp"

namespace breath {

/// A dialog over the set-up screen that edits the groups: their names, their order, and which are in the show.
class GroupsScene : public GameScene {
public:
    GroupsScene(Context& context, RosterEditor& rosters);

    std::string_view name() const override { return "groups"; }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    bool intercept(const InputEvent& event) override { return list_.handle(event, menu().focused()); }

    void add_row(std::vector<Control>& all, int place);
    void add_group();
    void move_up(int place);

    RosterEditor& rosters_;
    SharedAtlas icons_;
    ScrollList list_;
};

} // namespace breath
