#pragma once

#include "engine/input/event.hpp"

#include <string>
#include <string_view>

namespace breath {

struct Engine;

/// Three letters on wheels, as in an arcade: up and down turn one, and confirm goes on to the next. They can
/// also be typed.
class Initials {
public:
    Initials(Engine& engine, Point top_centre);

    /// Returns true once the last letter is confirmed.
    bool handle(const InputEvent& event);
    void draw() const;

    const std::string& letters() const { return letters_; }
    bool is_at_last() const { return place_ + 1 == std::ssize(letters_); }
    void reset();

private:
    Rect wheel(int place) const;
    void type(std::string_view text);
    void turn(int step);
    void move(int step);

    Engine& engine_;
    Point top_centre_;
    std::string letters_;
    int place_ = 0;
    /// The last letter has been typed, so that more typing changes nothing.
    bool full_ = false;
};

} // namespace breath
