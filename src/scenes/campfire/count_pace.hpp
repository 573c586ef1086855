#pragma once

namespace breath {

/// A moment in the showing of a count.
struct CountMoment {
    /// The number being said, from 1 to the token.
    int number = 0;
    /// How many seats from its start the count is shown to be. It ends on the token, less any whole laps.
    double seats = 0;
};

double count_seconds(int token);

/// A short count is shown seat by seat. Passing hundreds of seats in a few seconds would only flicker, so a long one
/// leaves out its middle: the number races there while the seats go by at a pace that the eye can follow.
/// `gone` runs from 0 to 1.
CountMoment count_moment(int token, int seated, double gone);

} // namespace breath
