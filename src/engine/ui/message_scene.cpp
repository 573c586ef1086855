#include "engine/ui/message_scene.hpp"

#include "engine/engine.hpp"

namespace breath {
namespace {

constexpr int panel_width = 400;
constexpr int text_left = 38;
constexpr int text_width = panel_width - text_left - 18;
constexpr int text_top = 18;
constexpr int button_room = 40;
constexpr std::size_t most_lines = 20;

} // namespace

MessageScene::MessageScene(Engine& engine, const Message& message) : MenuScene(engine), text_(engine.strings(message)) {
    const auto lines = std::min(engine.canvas.font(Face::body).wrapped(text_, text_width).size(), most_lines);
    const int height = text_top + static_cast<int>(lines) * line_pitch + button_room;
    panel_ = {(screen.width - panel_width) / 2, (screen.height - height) / 2, panel_width, height};
    engine.audio.play("error");
}

void MessageScene::draw(Canvas& canvas) const {
    canvas.box(engine().kit("panel"), panel_);
    canvas.sprite(engine().kit("icon_warning"), panel_.corner() + Point{22, text_top + 4});
    canvas.paragraph(text_,
                     {panel_.x + text_left, panel_.y + text_top, text_width, panel_.height - text_top - button_room});
    menu().draw();
}

std::vector<Control> MessageScene::controls() {
    return {button({panel_.centre().x - 40, panel_.bottom() - 32, 80, 20}, "menu.ok", "", [this] { go_back(); })};
}

} // namespace breath
