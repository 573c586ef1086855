#pragma once

#include "engine/timeline.hpp"
#include "scenes/common/game_scene.hpp"
#include "scenes/common/loadout_art.hpp"
#include "scenes/common/tooltips.hpp"

namespace breath {

struct Exchange {
    std::string title_key;
    const Item* incoming = nullptr;
    Items held;
    Holder holder;
    /// For each held item, what the tally gains if it is replaced. Empty if the tally is not affected.
    std::vector<int> tally_gains;
    std::function<void(int slot)> on_pick;
    /// The slot that a bot or a replay has picked. The dialog then shows that pick, and takes no input.
    std::optional<int> decided;
};

/// Asks which held item to replace with a new one.
class ExchangeScene : public GameScene {
public:
    ExchangeScene(Context& context, Exchange exchange);

    std::string_view name() const override { return "exchange"; }
    bool pauses_beneath() const override { return true; }
    void update(double seconds) override { timeline_.advance(seconds); }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    bool intercept(const InputEvent& /*event*/) override { return exchange_.decided.has_value(); }
    void pick(int slot);
    Rect slot_area(std::size_t slot) const;

    LoadoutArt loadout_art_;
    Exchange exchange_;
    Timeline timeline_;
};

} // namespace breath
