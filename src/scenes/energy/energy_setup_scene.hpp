#pragma once

#include "engine/ui/scroll_list.hpp"
#include "engine/world/stage.hpp"
#include "scenes/common/game_scene.hpp"
#include "scenes/energy/item_art.hpp"
#include "session/energy_setup.hpp"

namespace breath {

/// Chooses a level and the magic items collected in it.
class EnergySetupScene : public GameScene {
public:
    EnergySetupScene(Context& context, EnergySetup& setup);

    std::string_view name() const override { return "energy"; }
    void update(double seconds) override { stage_.advance(seconds); }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    bool intercept(const InputEvent& event) override { return list_.handle(event, menu().focused()); }
    void go_back() override { go_to(Screen::title); }

    void add_item_controls(std::vector<Control>& all, int index);
    void add_item();
    Control guess_choice(const Rect& area);

    EnergySetup& setup_;
    ItemArt art_;
    SharedAtlas effects_;
    SharedAtlas hero_;
    SharedAtlas ticks_;
    Stage stage_;
    ScrollList list_;
};

} // namespace breath
