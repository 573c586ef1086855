#pragma once

#include "scenes/common/game_scene.hpp"
#include "scenes/common/loadout_sheet.hpp"
#include "scenes/common/number_map_view.hpp"

namespace breath {

/// Lays out one loadout or two beside the map of numbers, for the player to read each thing in them.
class LoadoutScene : public GameScene {
public:
    /// The first loadout must have a map.
    LoadoutScene(Context& context, std::vector<Loadout> loadouts);

    std::string_view name() const override { return "kit"; }
    bool pauses_beneath() const override { return true; }
    void handle(const InputEvent& event) override;
    void draw(Canvas& canvas) const override;

private:
    /// A thing that can take the focus. Its index is into its loadout's items or notes, or else is a number.
    struct Entry {
        enum class Kind { item, note, number };

        Kind kind;
        std::size_t side;
        int index;
        Rect area;
    };

    std::vector<Control> controls() override;
    bool intercept(const InputEvent& event) override;

    /// Adds the loadout's entries and its panel, from that height down.
    void lay_out(std::size_t side, int top);
    const Entry& focus() const { return entries_.at(menu().focus_index()); }
    void draw_panel(Canvas& canvas, std::size_t side) const;
    void draw_entry(Canvas& canvas, const Entry& entry) const;
    void draw_details(Canvas& canvas) const;

    LoadoutArt loadout_art_;
    NumberMapView map_view_;
    std::vector<Loadout> loadouts_;
    std::vector<Rect> panels_;
    std::vector<Entry> entries_;
    /// The side whose map is shown, and the item or note that the focus was last on.
    std::size_t mapped_side_ = 0;
    Entry described_{Entry::Kind::number, 0, 0, {}};
};

/// The hero, and the foe being fought or the guardian ahead. At a fork, that is the guardian of `path`, and
/// between two levels it is the next boss.
SceneMaker loadout_of_run(Context& context, const Run& run, const Path* path = nullptr);
/// Both players of a duel for two, beginning with side `first`. The names are by side.
SceneMaker loadout_of_duel(Context& context, const BreathDuel& duel, const std::array<std::string, 2>& names,
                           int first);

} // namespace breath
