#pragma once

#include "engine/world/stage.hpp"
#include "scenes/campfire/camp_host_scene.hpp"

namespace breath {

/// A host's screen with the camp as its backdrop.
class CampMenuScene : public CampHostScene {
public:
    void update(double seconds) override { stage_.advance(seconds); }

protected:
    explicit CampMenuScene(Context& context);

    Stage& stage() { return stage_; }
    const Stage& stage() const { return stage_; }
    const Atlas& effects() const { return *effects_; }

private:
    SharedAtlas effects_;
    Stage stage_;
};

} // namespace breath
