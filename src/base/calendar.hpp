#pragma once

namespace breath {

struct DateTime {
    /// YYYYMMDD, such as 20261225.
    int date = 0;
    /// HHMM, such as 1530.
    int time = 0;
};

/// The local date and time.
DateTime now();
/// The local date, as 20261225.
int today();

} // namespace breath
