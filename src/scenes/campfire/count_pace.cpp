#include "scenes/campfire/count_pace.hpp"

#include <algorithm>
#include <cmath>

namespace breath {
namespace {

constexpr double seconds_per_number = 0.34;
constexpr double max_count_seconds = 2.8;
constexpr int min_seats_shown = 16;
constexpr int max_seats_shown = 32;
/// At each end of a long count, this many numbers are shown one per seat.
constexpr int seats_in_step = 6;

/// Whole laps are skipped, which cannot be noticed. If too many seats remain, part of a lap is skipped too.
int seats_shown(int token, int seated) {
    return token <= max_seats_shown ? token
                                    : std::min(min_seats_shown + (token - min_seats_shown) % seated, max_seats_shown);
}

} // namespace

double count_seconds(int token) {
    return std::min(token * seconds_per_number, max_count_seconds);
}

CountMoment count_moment(int token, int seated, double progress) {
    const int shown = seats_shown(token, seated);
    const int left_out = token - shown;
    const double evenness = count_seconds(token) / (token * seconds_per_number);
    const double seats = shown * std::lerp(1 - std::pow(1 - progress, 1.7), progress, evenness);
    const double skipped_share = std::clamp((seats - seats_in_step) / std::max(shown - 2 * seats_in_step, 1), 0.0, 1.0);
    const int number = static_cast<int>(std::ceil(seats + left_out * skipped_share));
    return {std::clamp(number, 1, token), seats + (skipped_share > 0.5 ? left_out % seated : 0)};
}

} // namespace breath
