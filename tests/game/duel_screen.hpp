#pragma once

#include "game/test_session.hpp"
#include "journey/commands.hpp"

namespace breath {

/// The first choice in a duel that `wanted` accepts, in runs that a bot plays with no screen. Throws if none does.
Run first_duel_where(const std::function<bool(const Run&)>& wanted, const std::string& hero = "jaci",
                     const Content& content = frozen_content());

/// From the title, continues that run, and waits until its duel takes a move.
void continue_at(TestSession& session, const Run& run);

/// What the track shows for one number.
struct PrintedCell {
    Rect area;
    std::string total;
    std::string cost;
    /// The figure on the stripes beneath it, if it has any.
    std::string harm;
    /// The figures of its lasting effects.
    Lines effects;
    /// The clips on it and just over it.
    Lines pictures;
};

/// The cells in view, by their numbers.
std::map<int, PrintedCell> printed_cells(TestSession& session);

} // namespace breath
