#pragma once

#include "journey/outlook.hpp"
#include "scenes/common/loadout_art.hpp"
#include "scenes/journey/rest_preview.hpp"

namespace breath {

/// Draws all of the rest that is not a control or the map of numbers.
class RestPanels {
public:
    RestPanels(Engine& engine, const LoadoutArt& art, const Run& run) : engine_(engine), art_(art), run_(run) {}

    // These go under the controls.
    void draw_satchel() const;
    void draw_wares() const;
    void draw_belt() const;
    /// The figures and the price that go over an offer's control.
    void draw_labels(const RestOffer& offer) const;
    /// Returns the y at which its panel ends.
    int draw_details(const RestPreview& preview) const;
    void draw_outlook(const std::vector<FoeAhead>& foes) const;

private:
    void draw_headed(const Rect& panel, const Clip& icon, const char* heading) const;

    Engine& engine_;
    const LoadoutArt& art_;
    const Run& run_;
};

} // namespace breath
