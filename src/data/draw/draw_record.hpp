#pragma once

#include "base/calendar.hpp"
#include "rules/draw.hpp"

namespace breath {

class JsonArchive;

/// A draw as the history keeps it.
struct DrawRecord {
    Draw draw;
    /// When its first name was drawn, and the event's title at that time.
    DateTime when;
    std::string title;

    bool empty() const { return !draw.started(); }
};

/// The draw that is being set up or held.
struct CurrentDraw {
    DrawRecord record;
    /// Its number in the history, or 0 until it starts.
    int number = 0;
    /// The entrants are the samples, which the host's own replace.
    bool samples = true;
    /// The audience has yet to see who was drawn last.
    bool unshown = false;
};

/// Refuses a draw whose winners do not follow from its seed.
void serialize(const JsonArchive& archive, DrawRecord& record);
void serialize(const JsonArchive& archive, CurrentDraw& current);

/// A seed that nobody can foresee. It has at most 15 digits, all of which spreadsheets and JSON readers keep.
std::uint64_t random_draw_seed();

} // namespace breath
