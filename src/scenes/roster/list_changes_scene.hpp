#pragma once

#include "engine/ui/scroll_list.hpp"
#include "scenes/campfire/camp_host_scene.hpp"
#include "session/roster_editor.hpp"

namespace breath {

/// A dialog that shows what a list has just changed, prints the cards that this calls for, and can take the list back.
class ListChangesScene : public CampHostScene {
public:
    ListChangesScene(Context& context, RosterEditor& rosters, ListUpdate update);

    std::string_view name() const override { return "list-changes"; }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    bool intercept(const InputEvent& event) override { return list_.handle(event, nullptr); }
    std::vector<Prompt> prompts() const override;

    const Clip& icon_of(ChangeKind kind) const;
    void draw_totals(Canvas& canvas) const;
    void draw_change(Canvas& canvas, const ListChange& change, const Rect& row) const;
    void print_cards();

    RosterEditor& rosters_;
    ListUpdate update_;
    std::set<ChildPlace> cards_;
    SharedAtlas roster_icons_;
    ScrollList list_;
};

} // namespace breath
