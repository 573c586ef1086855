#pragma once

#include "engine/graphics/atlas.hpp"
#include "journey/content.hpp"
#include "scenes/common/game_scene.hpp"

namespace breath {

/// Presents a hero who has just been unlocked.
class NewHeroScene : public GameScene {
public:
    NewHeroScene(Context& context, const Hero* hero);

    std::string_view name() const override { return "new-hero"; }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;

    const Hero& hero_;
    SharedAtlas atlas_;
};

} // namespace breath
