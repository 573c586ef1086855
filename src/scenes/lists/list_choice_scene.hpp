#pragma once

#include "engine/ui/menu_scene.hpp"
#include "engine/ui/scroll_list.hpp"

namespace breath {

struct ListChoice {
    std::string label;
    bool is_current = false;
    std::function<void()> pick;
};

/// Picks one of a few things about a list. The focus starts on the current one, and back leaves it so.
class ListChoiceScene : public MenuScene {
public:
    ListChoiceScene(Engine& engine, std::string title, std::vector<ListChoice> choices);

    std::string_view name() const override { return "list-choice"; }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    bool intercept(const InputEvent& event) override;

    std::string title_;
    std::vector<ListChoice> choices_;
    Rect panel_;
    ScrollList list_;
};

} // namespace breath
