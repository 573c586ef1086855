#pragma once

#include "engine/timeline.hpp"
#include "journey/commands.hpp"
#include "scenes/common/game_scene.hpp"
#include "scenes/common/number_map_view.hpp"

namespace breath {

struct Carving {
    int slot = 0;
    std::function<void(const Carve&)> on_pick;
    /// The base that a bot or a replay has picked. The dialog then shows that pick, and takes no input.
    std::optional<int> decided;
};

/// Offers every base for one item of the belt, with its price and what it would do.
class CarveScene : public GameScene {
public:
    CarveScene(Context& context, const Run& run, Carving carving);

    std::string_view name() const override { return "carve"; }
    bool pauses_beneath() const override { return true; }
    void update(double seconds) override { timeline_.advance(seconds); }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    bool intercept(const InputEvent& event) override;
    void pick(int base);
    const NumberMap& map_at(int base) const { return maps_.at(base - min_item_base); }

    const Run& run_;
    Carving carving_;
    HeldItem item_;
    ItemFacts facts_;
    LoadoutArt loadout_art_;
    NumberMapView map_view_;
    /// For each base, from the lowest.
    std::vector<NumberMap> maps_;
    Timeline timeline_;
};

} // namespace breath
