#pragma once

#include "engine/graphics/atlas.hpp"
#include "engine/graphics/text_style.hpp"

namespace breath {

struct Engine;

/// A small animated picture of one part of the game, made from the game's own sprites.
class Vignette {
public:
    enum class Subject { explore, die, tally, campfire, duel, tournament, prize_draw };

    Vignette(Engine& engine, Subject subject);

    void draw(const Rect& window) const;

private:
    // Positions are relative to the middle of the window's bottom edge.
    struct Layer {
        const Clip* clip = nullptr;
        Point at;
        bool flip = false;
    };

    struct Number {
        int value = 0;
        Point middle;
        TextStyle style;
    };

    void compose_explore();
    void compose_die();
    void compose_tally();
    void compose_campfire();
    void compose_duel();
    void compose_tournament();
    void compose_prize_draw();
    /// Adds a stage's background props, with the point `foot` at the middle of the window's bottom edge.
    void add_scenery(const std::string& stage, Point foot);
    void add(const std::string& atlas, std::string_view clip, Point at, bool flip = false);

    Engine& engine_;
    std::vector<SharedAtlas> atlases_;
    std::vector<Layer> layers_;
    std::vector<Number> numbers_;
};

} // namespace breath
