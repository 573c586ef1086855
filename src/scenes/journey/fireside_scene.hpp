#pragma once

#include "base/strings.hpp"
#include "scenes/campfire/camp.hpp"
#include "scenes/journey/journey_scene.hpp"

namespace breath {

/// The campfire after a land, before the count: the boons on offer, and the one swap.
class FiresideScene : public JourneyScene {
public:
    FiresideScene(Context& context, JourneyStore& journey);

    std::string_view name() const override { return "fireside"; }
    void update(double seconds) override;
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    void go_back() override;
    void present(const Command& command) override;
    void perform(const Command& command) override;

    Sitters sitters() const { return swapped(run().fireside.sitters, swap_); }
    void pick(Swap::Kind kind, int seat);
    void set_swap(const Swap& swap);
    void preview();
    /// Whether the player may see the outcome of the current seating.
    bool revealed() const;
    void draw_card(Canvas& canvas, int seat) const;
    std::string advice() const;

    SharedAtlas effects_;
    SharedAtlas tellers_;
    SharedAtlas hud_;
    std::optional<Stage> stage_;
    std::optional<Camp> camp_;
    Swap swap_;
    /// The first half of a swap.
    std::optional<Swap> picked_;
};

Circle circle_of(const Strings& say, const Sitters& sitters);

} // namespace breath
