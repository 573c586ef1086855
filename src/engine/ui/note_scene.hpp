#pragma once

#include "engine/ui/menu_scene.hpp"

namespace breath {

struct Answer {
    std::string label_key;
    /// Runs as the note closes. May be empty.
    std::function<void()> action;
};

/// A dialog with a message, an offer or a question. The focus starts on the first answer, and back closes it without an
/// answer.
class NoteScene : public MenuScene {
public:
    /// `icon` names a clip in the kit.
    NoteScene(Engine& engine, std::string name, std::string_view icon, std::string text, std::vector<Answer> answers);

    std::string_view name() const override { return name_; }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;

    std::string name_;
    const Clip& icon_;
    std::string text_;
    std::vector<Answer> answers_;
    Rect panel_;
};

/// Tells the player what went wrong.
SceneMaker error_note(Engine& engine, const Message& problem);

/// Asks before something that cannot be undone. The focus starts on Back.
SceneMaker question(Engine& engine, const Message& asked, std::string yes_key, std::function<void()> on_yes);

} // namespace breath
