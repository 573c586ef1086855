#pragma once

#include "engine/timeline.hpp"
#include "scenes/common/exchange.hpp"
#include "scenes/common/game_scene.hpp"
#include "scenes/common/number_map_view.hpp"
#include "scenes/common/press_guard.hpp"

namespace breath {

/// Asks which slot a new item takes, and shows what each answer would do.
class ExchangeScene : public GameScene {
public:
    ExchangeScene(Context& context, Exchange exchange);

    std::string_view name() const override { return "exchange"; }
    bool pauses_beneath() const override { return true; }
    void update(double seconds) override;
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    bool intercept(const InputEvent& event) override;
    void pick(int slot);
    Rect slot_area(std::size_t slot) const;
    void draw_gains() const;

    LoadoutArt loadout_art_;
    NumberMapView map_view_;
    Exchange exchange_;
    PressGuard guard_;
    Timeline timeline_;
};

} // namespace breath
