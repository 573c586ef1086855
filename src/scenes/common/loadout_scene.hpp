#pragma once

#include "base/strings.hpp"
#include "journey/run.hpp"
#include "scenes/common/game_scene.hpp"
#include "scenes/common/loadout_art.hpp"
#include "scenes/common/tooltips.hpp"

namespace breath {

/// One fighter's items, and notes on its other traits.
struct Loadout {
    std::string title;
    Items items;
    Holder holder;
    /// A heading and its text: a gift, a trick, a boon.
    std::vector<std::pair<std::string, std::string>> notes;
};

/// Lays out one loadout or two, for the player to read each item.
class LoadoutScene : public GameScene {
public:
    LoadoutScene(Context& context, std::vector<Loadout> loadouts);

    std::string_view name() const override { return "kit"; }
    bool pauses_beneath() const override { return true; }
    void draw(Canvas& canvas) const override;

private:
    std::vector<Control> controls() override;
    bool intercept(const InputEvent& event) override;

    Rect panel_of(std::size_t side) const;

    LoadoutArt loadout_art_;
    std::vector<Loadout> loadouts_;
};

/// The hero, and the foe being fought or the guardian ahead. At a fork, that is the guardian of `path`.
SceneMaker loadout_of_run(Context& context, const Run& run, const Path* path = nullptr);

} // namespace breath
