#pragma once

#include "engine/graphics/atlas.hpp"
#include "party/standings.hpp"
#include "party/tournament.hpp"

namespace breath {

struct Content;
struct Engine;

/// A tournament as it is shown: a copy of it, what follows from that, and its players' names and portraits.
struct TournamentView {
    enum class Ring { waiting, next, won, lost };

    TournamentView(Engine& engine, const Content& content, Tournament shown);

    /// Catches up with the tournament, and returns whether it had changed. One that was abandoned stays in view while
    /// its screen closes.
    bool follow(Engine& engine, const Content& content, const Tournament& latest);
    const std::string& name(std::optional<int> player) const { return names.at(player.value()); }
    /// The ring of a player in that match.
    Ring ring_in(int match, std::optional<int> player) const;
    /// An empty socket if there is no player. `facing` is 1 for right, and -1 for left.
    void draw_portrait(Engine& engine, std::optional<int> player, Point at, Ring ring, int facing = 1) const;

    Tournament tournament;
    Bracket bracket;
    std::optional<int> next;
    std::vector<Standing> places;
    std::vector<TournamentPlayer> players;
    std::vector<std::string> names;
    SharedAtlas art;
    std::vector<SharedAtlas> looks;
};

} // namespace breath
