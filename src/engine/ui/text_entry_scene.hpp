#pragma once

#include "engine/ui/menu_scene.hpp"

#include <optional>

namespace breath {

struct TextRequest {
    enum class Kind { name, number, path };

    Kind kind = Kind::name;
    std::string title;
    std::string text;
    /// Takes the text, or throws an InputError, which is shown under the field with the text kept.
    std::function<void(const std::string&)> accept;
    /// Where a number is typed with the screen beneath in full view. Otherwise the field is in the middle, over a veil.
    std::optional<Rect> side_field;
};

/// Asks for one line, from the keyboard or from keys on screen for a pad or a mouse. All that a kiosk's visitor
/// writes comes through here, so this is where rude words are refused.
class TextEntryScene : public MenuScene {
public:
    TextEntryScene(Engine& engine, TextRequest request);

    std::string_view name() const override { return "text-entry"; }
    bool wants_text() const override { return true; }
    bool veils_beneath() const override { return !request_.side_field; }
    void update(double seconds) override { seconds_rude_ += seconds; }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    bool intercept(const InputEvent& event) override;
    std::vector<Prompt> prompts() const override;

    bool shortcut(const Press& press);
    bool keys_on_screen() const;
    std::vector<std::u32string> key_rows() const;
    bool capitals() const;
    void write(std::string_view text);
    void erase();
    void set_text(std::string text);
    void accept();
    void draw_field(Canvas& canvas) const;

    TextRequest request_;
    Rect field_;
    /// For the help or the error, between the field and the keys.
    Rect note_;
    std::string error_;
    /// Until the first edit the old text is selected, so that typing replaces it.
    bool selected_ = true;
    /// An arcade panel is a keyboard with no letters, so down on a keyboard brings up the keys on screen.
    bool keys_asked_for_ = false;
    bool shifted_ = false;
    bool rude_ = false;
    double seconds_rude_ = 0;
};

} // namespace breath
