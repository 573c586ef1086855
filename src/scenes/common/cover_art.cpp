#include "scenes/common/cover_art.hpp"

#include "engine/engine.hpp"
#include "scenes/common/fighter_pose.hpp"

namespace breath {
namespace {

constexpr int woodcut_count = 4;
constexpr int cover_border = 3;
constexpr int cover_floor = 11;
constexpr int max_overhang = 2;

} // namespace

CoverArt::CoverArt(Engine& engine) : engine_(engine), atlas_(engine.atlases.load("covers")) {}

void CoverArt::draw(const FighterPose& fighter, int land_index, const Rect& area, bool flip) const {
    const Point ground{area.centre().x, area.bottom() - cover_floor};
    draw_paper(land_index, area, ground);
    // A fighter faces the words beside its cover, so one that is too long for it steps back, and behind the frame.
    const int back = std::max((fighter.extent().width - area.width) / 2 - max_overhang, 0);
    const int rear_edge = flip ? area.right() - cover_border : area.x + cover_border;
    const Rect before_frame{flip ? 0 : rear_edge, 0, flip ? rear_edge : screen.width - rear_edge, screen.height};
    fighter.draw(ground + Point{flip ? back : -back, 0}, flip, back > 0 ? before_frame : screen);
}

void CoverArt::draw_within(const FighterPose& fighter, int land_index, const Rect& area) const {
    const Point ground{area.centre().x, std::max(area.bottom() - cover_floor, area.y - fighter.extent().y)};
    draw_paper(land_index, area, ground);
    fighter.draw(ground, false, area.inset(cover_border));
}

void CoverArt::draw_paper(int land_index, const Rect& area, Point ground) const {
    Canvas& canvas = engine_.canvas;
    canvas.sprite(atlas_->clip("land/" + std::to_string(land_index % woodcut_count)), ground,
                  {.window = area.inset(1), .time = engine_.comfort.reduced_motion ? 0 : canvas.clock()});
    canvas.box(atlas_->clip("cover_ring"), area);
}

} // namespace breath
