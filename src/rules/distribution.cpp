#include "rules/distribution.hpp"

#include <algorithm>
#include <numeric>

namespace breath {
namespace {

/// Dropping a million tails this small does not affect the ninth decimal place.
constexpr double negligible = 1e-17;

} // namespace

// Works outwards from the peak by the ratio between neighbours, then normalizes. Factorials would overflow.
template <typename Ratio>
Distribution Distribution::around_peak(int peak, int min_value, Ratio next_over_this) {
    Distribution result;
    std::vector<double>& chances = result.chances_;
    chances.push_back(1);
    for (result.first_ = peak; result.first_ > min_value && chances.back() > negligible; --result.first_) {
        chances.push_back(chances.back() / next_over_this(result.first_ - 1));
    }
    std::reverse(chances.begin(), chances.end());
    for (int value = peak; chances.back() > negligible; ++value) {
        chances.push_back(chances.back() * next_over_this(value));
    }
    const double scale = 1 / std::accumulate(chances.begin(), chances.end(), 0.0);
    for (double& chance : chances) {
        chance *= scale;
    }
    result.drop_thin_tails();
    return result;
}

Distribution Distribution::successes(int trials, double chance) {
    const double odds = chance / (1 - chance);
    return around_peak(static_cast<int>(trials * chance), 0,
                       [&](int count) { return odds * (trials - count) / (count + 1); });
}

Distribution Distribution::trials_until(int wanted, double chance) {
    return around_peak(std::max(wanted, static_cast<int>((wanted - 1) / chance)), wanted,
                       [&](int trials) { return (1 - chance) * trials / (trials + 1 - wanted); });
}

double Distribution::chance_of(int value) const {
    return value >= first_ && value < end_value() ? chances_[value - first_] : 0;
}

void Distribution::add(int value, double chance) {
    cover(value, value);
    chances_[value - first_] += chance;
}

void Distribution::add(const Distribution& other, double weight, int offset, int stride) {
    if (other.empty()) {
        return;
    }
    const int low = offset + stride * other.first_;
    cover(low, offset + stride * (other.end_value() - 1));
    std::size_t index = low - first_;
    for (const double chance : other.chances_) {
        chances_[index] += weight * chance;
        index += stride;
    }
}

double Distribution::remove_from(int value) {
    const auto cut = chances_.begin() + (std::clamp(value, first_, end_value()) - first_);
    const double removed = std::accumulate(cut, chances_.end(), 0.0);
    chances_.erase(cut, chances_.end());
    return removed;
}

void Distribution::drop_thin_tails() {
    const auto matters = [](double chance) { return chance > negligible; };
    chances_.erase(std::find_if(chances_.rbegin(), chances_.rend(), matters).base(), chances_.end());
    const auto start = std::find_if(chances_.begin(), chances_.end(), matters);
    first_ += static_cast<int>(start - chances_.begin());
    chances_.erase(chances_.begin(), start);
}

void Distribution::cover(int low, int high) {
    if (empty()) {
        first_ = low;
    }
    if (low < first_) {
        chances_.insert(chances_.begin(), first_ - low, 0.0);
        first_ = low;
    }
    if (high >= end_value()) {
        chances_.resize(high - first_ + 1);
    }
}

} // namespace breath
