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

} // namespace breath
