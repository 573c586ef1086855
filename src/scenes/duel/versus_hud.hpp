#pragma once

#include "scenes/duel/arena.hpp"
#include "scenes/duel/player_art.hpp"
#include "scenes/duel/seats.hpp"

namespace breath {

/// What a duel between two people adds to the screen: whose turn it is, their colours and their wins.
class VersusHud {
public:
    VersusHud(Engine& engine, const Seats& seats, const std::array<FighterSetup, 2>& sides, std::optional<Wins> wins);

    const Clip& clip(int side, std::string_view name) const { return art_.clip(seats_.player(side), name); }
    Colour colour(int side) const { return PlayerArt::colour(seats_.player(side)); }

    /// The stage, with a ring under the fighter whose player is awaited.
    void draw_stage(const Stage& stage, const Arena& arena, std::optional<int> awaited) const;
    /// That ring alone.
    void draw_floor(int side, Point at) const { art_.draw_moving(clip(side, "floor"), at); }
    /// The marker over the fighter whose player has the die. `role_key` says what that player is to do.
    void draw_marker(const Arena& arena, int side, std::string_view role_key) const;
    /// The same for a draft, with an arrow to the player's hand.
    void draw_picker(int side, Point top_centre, Point arrow) const;
    /// The rings round the portraits, and the wins. Once a side has won, they are large and include that win.
    void draw_score(std::optional<int> winner) const;
    /// The numbers to which that side will be able to blow the die.
    void draw_reach(int side, int low, int high) const;

private:
    void draw_plate(int side, const std::string& title, const std::string& detail, Point top_centre,
                    bool with_die) const;
    std::string device_name(int side) const { return art_.device_name(seats_.device(side), seats_.splits_keyboard()); }

    Engine& engine_;
    const Seats& seats_;
    PlayerArt art_;
    std::array<std::string, 2> names_;
    std::optional<Wins> wins_;
};

/// Nothing against the computer.
std::optional<VersusHud> versus_hud(Engine& engine, const Seats& seats, const std::array<FighterSetup, 2>& sides,
                                    std::optional<Wins> wins);

} // namespace breath
