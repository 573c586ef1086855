#pragma once

#include "engine/ui/menu_scene.hpp"
#include "engine/ui/note_scene.hpp"
#include "scenes/common/context.hpp"
#include "scenes/common/router.hpp"

#include <cstdint>
#include <filesystem>
#include <span>

namespace breath {

struct Settings;

/// A whole number that the player can step or type.
struct NumberField {
    std::int64_t value = 0;
    std::int64_t low = 0;
    std::int64_t high = 0;
    /// The title of the text entry box.
    std::string title;
    std::function<std::int64_t(std::string_view)> parse;
    std::function<void(std::int64_t)> store;
};

/// A button that leads to another screen.
struct Link {
    Rect area;
    std::string_view label_key;
    std::string_view icon;
    Screen next;
};

/// The base of the game's scenes: the context, navigation to other screens, and validated input fields.
class GameScene : public MenuScene {
protected:
    explicit GameScene(Context& context) : MenuScene(context.engine), context_(context) {}

    Context& context() const { return context_; }
    /// False for a screen of a mode that the kiosk's host has turned off. Show no link to one.
    bool offers(Screen next) const;
    /// Goes to the title or Party instead, if that screen is not offered.
    void go_to(Screen next);
    /// Call from a constructor to restore the focus and scroll position that this screen last had.
    void keep_place_as(Screen self, ScrollList* list = nullptr) { keep_place(context_.menus.places[self], list); }
    /// Goes to the campfire's set-up if the event is a dropped file, and says whether it did.
    bool follow_drop(const InputEvent& event);
    Control link(const Rect& area, std::string_view label_key, std::string_view icon, Screen next,
                 Look look = Look::button);

    /// A button for each link that is offered. The first has the primary look.
    std::vector<Control> links(std::span<const Link> all);
    Prompt pause_prompt() const;
    /// Sets the music and, optionally, the ambient sound.
    void set_sound(std::string_view music, std::string_view ambience = {}) const;
    void explain(const Message& problem);
    void tell(std::string_view kit_icon, const Message& news, std::vector<Answer> answers = {{"menu.ok"}});
    /// Writes a file, then shows where it is with the string `told_key`, or why it could not be written.
    void export_file(const std::function<std::filesystem::path()>& write, const std::string& told_key);
    void ask_for_name(std::string title, std::string old_name, std::function<void(std::string)> store);
    Control number_control(std::string id, const Rect& area, std::string label, const NumberField& number);
    Control volume_slider(int Settings::*volume, const Rect& area = {}, std::string_view label_key = {}) const;

private:
    Context& context_;
};

} // namespace breath
