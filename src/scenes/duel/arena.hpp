#pragma once

#include "engine/world/stage.hpp"
#include "session/duel_setup.hpp"

#include <functional>

namespace breath {

class Timeline;
struct Engine;

/// How the fighters are placed.
struct Staging {
    /// From the middle of the stage to each of them.
    int spread = 88;
    /// Text over a fighter starts no higher than this, however tall the fighter is.
    int highest_text = 0;
};

/// The two fighters on the stage, and their animations for a round.
class Arena {
public:
    /// Side 0 stands on the left, unless they are `swapped`.
    Arena(Engine& engine, Stage& stage, const Atlas& effects, const std::array<FighterSetup, 2>& sides,
          bool swapped = false, Staging staging = {});

    /// 0 for the left of the screen, and 1 for the right.
    int half(int side) const { return swapped_ ? 1 - side : side; }
    Point home(int side) const;
    const Atlas& atlas(int side) const { return *actors_.at(side).atlas; }
    /// Replaces that side's character, with a puff of smoke.
    void set_character(int side, const std::string& character);

    /// Adds the attack to the timeline. `on_impact` runs as the blow lands or misses.
    void perform(Timeline& timeline, const Round& round, std::function<void()> on_impact);
    /// Returns both to their places in victory and defeat poses, with confetti if a person won.
    void show_result(int winner, bool computer_won);
    /// Plays a clip on the spot, then idles. Returns its length.
    double gesture(int side, std::string_view name);
    /// Runs backwards off the stage.
    void run_off(int side);
    /// Plays the hurt or defeat animation, for damage from something other than an attack.
    void flinch(int side, bool beaten);

    Vector feet(int side) const { return stage_.place_of(actors_.at(side).entity); }
    Vector chest(int side) const;
    /// Where text about a fighter appears.
    Vector above(int side) const;

private:
    struct Actor {
        SharedAtlas atlas;
        Entity entity{};
    };

    int facing(int side) const { return half(side) == 0 ? 1 : -1; }
    void cast(int side, const std::string& character);
    const Clip& clip(int side, std::string_view name) const { return atlas(side).clip(name); }
    /// A named point of a fighter's idle pose, on the stage.
    Vector point_on(int side, std::string_view label) const;

    void play(int side, std::string_view name, bool then_idle = false);
    void run(int side, std::string_view gait, Vector to, double seconds);
    void land_blow(const Round& round);
    void show_miss(int defender);

    Engine& engine_;
    Stage& stage_;
    const Atlas& effects_;
    bool swapped_;
    Staging staging_;
    std::array<Actor, 2> actors_;
};

} // namespace breath
