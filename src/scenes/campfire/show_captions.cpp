#include "scenes/campfire/show_captions.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "scenes/common/show_options_scene.hpp"

namespace breath {
namespace {

constexpr Point title_caption{320, 64};
constexpr int title_caption_width = 320;
constexpr Point first_caption{560, 64};
constexpr int caption_width = 156;
constexpr Rect coming_next_panel{6, 100, 132, 52};

void draw_coming_next(Engine& engine, const Playlist& playlist, std::size_t place) {
    const Rect room = coming_next_panel.inset(9);
    const std::size_t next = place + 1;
    engine.canvas.box(engine.kit("bubble"), coming_next_panel);
    engine.canvas.text(engine.strings("show.up_next"), room.corner(), styles::heading);
    engine.canvas.paragraph(next < playlist.circles.size() ? playlist.circles[next].name : engine.strings("show.board"),
                            {room.x, room.y + line_pitch + 2, room.width, 2 * line_pitch});
}

} // namespace

std::vector<std::string> circle_facts(const Strings& strings, const Playlist& playlist, std::size_t place) {
    std::vector<std::string> facts;
    if (playlist.group_count() > 1 && !playlist.is_final(place)) {
        facts.push_back(strings("show.group_of", {{"number", place + 1}, {"count", playlist.group_count()}}));
    }
    if (playlist.is_shuffled(place)) {
        facts.push_back(strings("show.shuffled"));
    }
    return facts;
}

void draw_show_captions(const Context& context, const Playlist& playlist, std::size_t place) {
    Engine& engine = context.engine;
    if (const std::string title = event_title(context); !title.empty()) {
        const bool fits = engine.canvas.width(title, Face::bold) < title_caption_width - 8;
        draw_tag(engine, title, title_caption, fits ? styles::heading : styles::body.in(colours::gold),
                 title_caption_width);
    }
    std::vector<std::string> captions = circle_facts(engine.strings, playlist, place);
    if (playlist.circles.size() > 1) {
        captions.insert(captions.begin(), playlist.circles[place].name);
    }
    Point line = first_caption;
    for (const std::string& caption : captions) {
        draw_tag(engine, caption, line, styles::body.in(colours::cream), caption_width);
        line.y += line_pitch + 2;
    }
    if (engine.projector.is_open() && !engine.canvas.for_audience() && playlist.circles.size() > 1) {
        draw_coming_next(engine, playlist, place);
    }
}

} // namespace breath
