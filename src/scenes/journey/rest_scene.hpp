#pragma once

#include "engine/world/stage.hpp"
#include "scenes/common/exchange_scene.hpp"
#include "scenes/journey/journey_scene.hpp"

namespace breath {

/// After the tally: keep one item of the satchel, and spend energy on power or on an item.
class RestScene : public JourneyScene {
public:
    RestScene(Context& context, JourneyStore& journey);

    std::string_view name() const override { return "rest"; }
    void update(double seconds) override;
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    void present(const Command& command) override;
    void perform(const Command& command) override;

    /// Asks which slot, if the belt is full.
    void put_on_belt(const Item& item, const std::function<Command(int slot)>& command_for);
    /// Shows an item being picked, and the slot too if it takes another's place.
    void present_item(const Command& command, const Rect& area, const Item& item, int slot);
    Exchange belt_exchange(const Item& item, std::function<void(int slot)> on_pick) const;
    void buy();
    void train();
    void finish_rest();
    void celebrate(std::string_view sound, Point at);
    void draw_details(Canvas& canvas) const;

    SharedAtlas effects_;
    SharedAtlas hero_atlas_;
    Stage stage_;
    Entity hero_;
};

} // namespace breath
