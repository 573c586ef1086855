#pragma once

#include "engine/geometry.hpp"
#include "engine/input/event.hpp"

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace breath {

class Canvas;
class Timeline;

/// Some of the level's energy, on its way from the wall to the flask.
struct Portion {
    std::uint64_t amount = 0;
    /// The index of the item that it is credited to.
    int item = 0;
    Point from;
    /// What the item's multiples sum to beyond `amount`, because an earlier item has them too.
    std::uint64_t repeated = 0;
};

/// The sound for one of a run of steps, higher for each.
std::string rising_note(std::size_t step, std::size_t steps);

/// How a display tells the scene what it is showing.
struct TallyCues {
    std::function<void(int item)> item_begins;
    std::function<void(const Portion&)> pour;
};

/// What the wall shows: every stone where that stays readable, and a summary where it would not.
class TallyDisplay {
public:
    virtual ~TallyDisplay() = default;

    /// Adds the lighting and the pouring to the timeline.
    virtual void perform(Timeline& timeline, const TallyCues& cues) = 0;
    /// Shows the end state at once, and gives every portion in order.
    virtual std::vector<Portion> complete() = 0;
    virtual bool scroll(const InputEvent& /*event*/) { return false; }
    virtual void draw(Canvas& canvas) const = 0;
};

} // namespace breath
