#include "scenes/campfire/preview_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"

namespace breath {
namespace {

constexpr Rect preview_area{72, 78, 488, 200};
constexpr int preview_pitch = 20;
constexpr int group_width = 160;
constexpr int final_note_height = 14;

} // namespace

PreviewScene::PreviewScene(Context& context, const RosterBook& book)
    : PreviewScene(context, playlist_of(book, context.engine.strings)) {}

PreviewScene::PreviewScene(Context& context, Playlist playlist)
    : GameScene(context), playlist_(std::move(playlist)), list_(preview_area, preview_pitch) {
    // The final is as secret from the host as from everyone else.
    playlist_.circles.resize(playlist_.group_count());
    list_.set_count(static_cast<int>(playlist_.circles.size()));
    panel_ = {preview_area.x - 18, preview_area.y - 28, preview_area.width + 44, list_.end() * preview_pitch + 66};
    panel_.height += playlist_.circles.size() > 1 ? final_note_height : 0;
}

void PreviewScene::draw(Canvas& canvas) const {
    draw_titled_panel(engine(), panel_, say("camp.preview_title"));
    for (int place = list_.first(); place < list_.end(); ++place) {
        const Circle& circle = playlist_.circles[place];
        const Rect row = list_.row_area(place);
        canvas.box(engine().kit("field"), row);
        canvas.text(circle.name, row.corner() + Point{7, 5}, styles::quiet.within(group_width - 14));
        canvas.text(last_camper(circle).child.name, row.corner() + Point{group_width, 5},
                    styles::body.within(row.width - group_width - 7));
    }
    if (playlist_.circles.size() > 1) {
        canvas.text(say("show.final_is_secret"), {panel_.centre().x, panel_.bottom() - 47}, styles::quiet.centred());
    }
    list_.draw_bar(engine());
    menu().draw();
}

std::vector<Control> PreviewScene::controls() {
    return {button(
        {panel_.centre().x - 65, panel_.bottom() - 33, 130, 21}, "camp.hide", "icon_door", [this] { go_back(); },
        Look::primary)};
}

std::vector<Prompt> PreviewScene::prompts() const {
    std::vector<Prompt> row = GameScene::prompts();
    if (list_.end() - list_.first() < std::ssize(playlist_.circles)) {
        row.insert(row.begin(), {{Action::up}, say("prompt.scroll")});
    }
    return row;
}

} // namespace breath
