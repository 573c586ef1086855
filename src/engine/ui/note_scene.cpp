#include "engine/ui/note_scene.hpp"

#include "engine/engine.hpp"

namespace breath {
namespace {

constexpr int panel_width = 440;
constexpr Point note_text_corner{38, 18};
constexpr int note_text_width = panel_width - note_text_corner.x - 18;
constexpr int max_note_text_height = 20 * line_pitch;
constexpr int answers_height = 42;
constexpr int answer_width = 128;
constexpr int answer_gap = 6;

} // namespace

NoteScene::NoteScene(Engine& engine, std::string name, std::string_view icon, std::string text,
                     std::vector<Answer> answers)
    : MenuScene(engine), name_(std::move(name)), icon_(engine.kit(icon)), text_(std::move(text)),
      answers_(std::move(answers)) {
    const int height = note_text_corner.y +
                       std::min(engine.canvas.height(text_, note_text_width), max_note_text_height) + answers_height;
    panel_ = {screen.centre().x - panel_width / 2, screen.centre().y - height / 2, panel_width, height};
}

void NoteScene::draw(Canvas& canvas) const {
    const Point origin = panel_.corner() + note_text_corner;
    canvas.box(engine().kit("panel"), panel_);
    canvas.sprite(icon_, origin + Point{-16, 4});
    canvas.paragraph(text_, {origin.x, origin.y, note_text_width, panel_.bottom() - answers_height - origin.y});
    menu().draw();
}

std::vector<Control> NoteScene::controls() {
    const int width = static_cast<int>(answers_.size()) * (answer_width + answer_gap) - answer_gap;
    Row row{{panel_.centre().x - width / 2, panel_.bottom() - 33, width, 21}, answer_gap};
    std::vector<Control> all;
    for (const Answer& answer : answers_) {
        const auto give = [this, action = answer.action] {
            if (action) {
                action();
            }
            close();
        };
        all.push_back(
            button(row.next(answer_width), answer.label_key, "", give, all.empty() ? Look::primary : Look::button));
    }
    return all;
}

SceneMaker error_note(Engine& engine, const Message& problem) {
    engine.audio.play("error");
    return maker<NoteScene>(std::ref(engine), "message", "icon_warning", engine.strings(problem),
                            std::vector<Answer>{{"menu.ok"}});
}

SceneMaker question(Engine& engine, const Message& asked, std::string yes_key, std::function<void()> on_yes) {
    return maker<NoteScene>(std::ref(engine), "question", "icon_warning", engine.strings(asked),
                            std::vector<Answer>{{"menu.back"}, {std::move(yes_key), std::move(on_yes)}});
}

} // namespace breath
