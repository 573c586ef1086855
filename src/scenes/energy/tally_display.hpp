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
    /// The sum of the item's multiples that an earlier item has already counted. It is not part of `amount`.
    std::uint64_t repeated = 0;
};

/// The sound for one step of a sequence. The pitch rises with each step.
std::string rising_note(std::size_t step, std::size_t steps);

/// Callbacks by which a display tells the scene what it is showing.
struct TallyCues {
    std::function<void(int item)> item_begins;
    std::function<void(const Portion&)> pour;
};

/// The middle of the tally screen: every stone if that is readable, and otherwise a summary.
class TallyDisplay {
public:
    virtual ~TallyDisplay() = default;

    /// Adds the lighting and the pouring to the timeline.
    virtual void perform(Timeline& timeline, const TallyCues& cues) = 0;
    /// Shows the end state at once, and returns every portion in order.
    virtual std::vector<Portion> complete() = 0;
    virtual bool scroll(const InputEvent& /*event*/) { return false; }
    virtual void draw(Canvas& canvas) const = 0;
};

} // namespace breath
