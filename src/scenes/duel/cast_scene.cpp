#include "scenes/duel/cast_scene.hpp"

#include "engine/engine.hpp"
#include "engine/ui/decor.hpp"
#include "engine/ui/layout.hpp"

namespace breath {
namespace {

constexpr Rect cast_panel{170, 50, 300, 270};
constexpr Tiles tiles{{190, 78, 48, 48}, 5, 5};
constexpr int row_pitch = tiles.first.height + tiles.gap;
constexpr Rect rows_area{tiles.first.x, tiles.first.y, 260, 4 * row_pitch};

} // namespace

CastScene::CastScene(Context& context, const std::vector<std::string>& cast, std::string current,
                     std::function<void(const std::string&)> on_pick)
    : GameScene(context), current_(std::move(current)), on_pick_(std::move(on_pick)), rows_(rows_area, row_pitch) {
    rows_.set_count((static_cast<int>(cast.size()) + tiles.columns - 1) / tiles.columns);
    for (const std::string& id : cast) {
        if (id == current_) {
            rows_.reveal(static_cast<int>(cast_.size()) / tiles.columns);
            menu().focus_near(tiles[cast_.size() - first_in_view()].centre());
        }
        cast_.push_back({id, engine().atlases.load(id + "_map")});
    }
}

std::size_t CastScene::first_in_view() const {
    return static_cast<std::size_t>(rows_.first()) * tiles.columns;
}

void CastScene::draw(Canvas& canvas) const {
    draw_titled_panel(engine(), cast_panel, say("duel.pick"));
    menu().draw();
    rows_.draw_bar(engine());
    const std::string& id = cast_.at(first_in_view() + menu().focus_index()).id;
    canvas.text(say("cast." + id + ".name"), {cast_panel.centre().x, cast_panel.bottom() - 28},
                styles::heading.centred());
    canvas.text(say("cast." + id + ".epithet"), {cast_panel.centre().x, cast_panel.bottom() - 17},
                styles::quiet.centred());
}

std::vector<Control> CastScene::controls() {
    std::vector<Control> all;
    const std::size_t end = std::min(cast_.size(), static_cast<std::size_t>(rows_.end()) * tiles.columns);
    for (std::size_t index = first_in_view(); index < end; ++index) {
        const Member& member = cast_[index];
        const auto pick = [this, &member] {
            on_pick_(member.id);
            close();
        };
        all.push_back({.id = "cast:" + member.id,
                       .look = Look::pick,
                       .area = tiles[all.size()],
                       .icon = &member.atlas->clip("portrait"),
                       .level = member.id == current_ ? 1 : 0,
                       .on_confirm = pick});
    }
    return all;
}

} // namespace breath
