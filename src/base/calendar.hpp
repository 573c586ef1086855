#pragma once

namespace breath {

struct DateTime {
    /// As 20261225.
    int date = 0;
    /// As 1530.
    int time = 0;
};

/// By the local clock.
DateTime now();
/// The local date, as 20261225.
int today();

} // namespace breath
