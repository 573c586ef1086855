#pragma once

#include <string>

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

/// "2026-12-25" for 20261225.
std::string iso_date(int date);

} // namespace breath
