#include "scenes/campfire/holding_picture.hpp"

#include "engine/engine.hpp"
#include "scenes/campfire/camp_hud.hpp"

namespace breath {
namespace {

constexpr Point holding_banner{320, 14};

} // namespace

HoldingPicture::HoldingPicture(Engine& engine)
    : engine_(engine), effects_(engine.atlases.load("effects")), stage_(engine.atlases.load("stage_camp")) {
    stage_.add_backdrop(engine.atlases.load("smoke_boitata"));
    add_camp_effects(stage_, *effects_);
}

void HoldingPicture::draw(std::string_view title) const {
    stage_.draw(engine_.canvas);
    draw_large_banner(engine_, title.empty() ? engine_.strings("game.name") : title, holding_banner);
}

} // namespace breath
