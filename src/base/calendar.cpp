#include "base/calendar.hpp"

#include <ctime>

namespace breath {

DateTime now() {
    const std::time_t seconds = std::time(nullptr);
    const std::tm* local = std::localtime(&seconds);
    if (local == nullptr) {
        return {};
    }
    return {(local->tm_year + 1900) * 10'000 + (local->tm_mon + 1) * 100 + local->tm_mday,
            local->tm_hour * 100 + local->tm_min};
}

int today() {
    return now().date;
}

std::string iso_date(int date) {
    constexpr int eight_digits = 100'000'000;
    const std::string day = std::to_string(eight_digits + date);
    return day.substr(1, 4) + "-" + day.substr(5, 2) + "-" + day.substr(7, 2);
}

} // namespace breath
