#pragma once

#include <vector>

namespace breath {

/// A probability distribution over consecutive integers. Negligible tails are dropped, which keeps it short even when
/// the values run to millions.
class Distribution {
public:
    /// The number of successes in `trials`.
    static Distribution successes(int trials, double chance);
    /// The number of trials that it takes to succeed `wanted` times, for `wanted` from 1.
    static Distribution trials_until(int wanted, double chance);

    bool empty() const { return chances_.empty(); }
    int begin_value() const { return first_; }
    /// One past the highest value.
    int end_value() const { return first_ + static_cast<int>(chances_.size()); }
    double chance_of(int value) const;

    void add(int value, double chance);
    /// Adds `weight` times the chance of each value of `other`, at `offset + stride * value`.
    void add(const Distribution& other, double weight, int offset = 0, int stride = 1);

    /// Removes `value` and all above it, and returns the chance that they had together.
    double remove_from(int value);
    void drop_thin_tails();

private:
    template <typename Ratio>
    static Distribution around_peak(int peak, int min_value, Ratio next_over_this);
    void cover(int low, int high);

    int first_ = 0;
    std::vector<double> chances_;
};

} // namespace breath
