#pragma once

#include "base/strings.hpp"
#include "engine/audio.hpp"
#include "engine/comfort.hpp"
#include "engine/graphics/atlas.hpp"
#include "engine/graphics/canvas.hpp"
#include "engine/graphics/projector.hpp"
#include "engine/graphics/raster.hpp"
#include "engine/graphics/typesetter.hpp"
#include "engine/graphics/window.hpp"
#include "engine/input/input.hpp"

namespace breath {

/// The services that every scene and widget shares. A Platform must outlive it.
struct Engine {
    Engine(const std::filesystem::path& assets, std::string_view language, const Placement& placement,
           const std::vector<std::string>& first_atlases)
        : atlases(assets / "sprites", comfort, first_atlases), strings(language),
          window(strings("game.name"), assets / "sprites" / "icon.png", placement),
          projector(window, assets / "sprites" / "icon.png"), typesetter(assets / "fonts"), canvas(raster, typesetter),
          audio(assets / "audio"), input(window, comfort), interface_atlas(atlases.load("interface")) {}

    /// A clip from the UI atlas of panels, buttons and glyphs.
    const Clip& kit(std::string_view name) const { return interface_atlas->clip(name); }

    Comfort comfort;
    AtlasLibrary atlases;
    Strings strings;
    Window window;
    Projector projector;
    Typesetter typesetter;
    Raster raster;
    Canvas canvas;
    Audio audio;
    Input input;
    SharedAtlas interface_atlas;
    /// Whether text boxes refuse rude words, as they do for a kiosk's visitors.
    bool filters_text = false;
};

} // namespace breath
