#pragma once

namespace breath {

/// One moment of a count's animation.
struct CountMoment {
    /// The number being said, from 1 to the token.
    int number = 0;
    /// How many seats the count has moved on screen. It ends at the token, less any whole laps.
    double seats = 0;
};

double count_seconds(int token);

/// A short count is shown seat by seat. Passing hundreds of seats in a few seconds would only flicker, so a long count
/// skips its middle: the number speeds up while the seats go by slowly enough to follow. `progress` runs from 0 to 1.
CountMoment count_moment(int token, int seated, double progress);

} // namespace breath
