#pragma once

#include "base/message.hpp"
#include "engine/scene.hpp"
#include "engine/ui/layout.hpp"
#include "engine/ui/menu.hpp"
#include "engine/ui/menu_place.hpp"
#include "engine/ui/prompts.hpp"

namespace breath {

class ScrollList;

/// A scene with a menu. It describes its controls from its state, and they are rebuilt after every event.
class MenuScene : public Scene {
public:
    void handle(const InputEvent& event) override;
    void update(double /*seconds*/) override {}
    void on_top() override { refresh(); }
    void draw_prompts(Canvas& canvas) const override;
    bool fades() const override;
    std::vector<ShownControl> shown_controls() const override { return menu_.shown_controls(); }

protected:
    explicit MenuScene(Engine& engine) : engine_(engine), menu_(engine) {}

    virtual std::vector<Control> controls() = 0;
    virtual void go_back() { close(); }
    /// Sees each event before the menu does, and returns true to consume it.
    virtual bool intercept(const InputEvent& /*event*/) { return false; }
    virtual std::vector<Prompt> prompts() const;

    void refresh();
    /// Starts with the focus and the list as `place` has them, and keeps it up to date from then on.
    void keep_place(MenuPlace& place, ScrollList* list = nullptr);
    std::string say(std::string_view key, const std::vector<Argument>& arguments = {}) const;
    /// A button labelled by a string of the tables, whose key is its id, with an icon of the kit if one is named.
    Control button(const Rect& area, std::string_view label_key, std::string_view icon, std::function<void()> action,
                   Look look = Look::button) const;
    /// A button that does what the back key does.
    Control back_button(const Rect& area, std::string_view icon = "icon_door");
    /// A button with only an icon. The prompt says what it does, and `verb` is also its id.
    Control icon_button(const Rect& area, std::string_view icon, const std::string& verb,
                        std::function<void()> action) const;

    Engine& engine() const { return engine_; }
    Menu& menu() { return menu_; }
    const Menu& menu() const { return menu_; }

private:
    Engine& engine_;
    Menu menu_;
    MenuPlace* place_ = nullptr;
    const ScrollList* kept_list_ = nullptr;
};

} // namespace breath
