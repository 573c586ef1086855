#include "rules/energy.hpp"

#include <algorithm>
#include <array>
#include <numeric>

#include "rules/require.hpp"

namespace breath {
namespace {

/// Wide enough for any number below `max_level`, and quicker to divide than 64 bits.
using Number = std::uint32_t;

void require_within_limits(std::int64_t level, std::span<const std::int64_t> bases) {
    require(level >= 0 && level <= max_level, "level out of range");
    require(bases.size() <= max_items, "too many items");
    for (const std::int64_t base : bases) {
        require(base >= 0, "negative base");
    }
}

std::uint64_t sum_up_to(std::uint64_t last) {
    return last * (last + 1) / 2;
}

/// The sum of the multiples of `base`, up to `last`, that no number in `earlier` divides.
///
/// Such a multiple is base * k, and `other` divides it just when other / gcd(other, base) divides k. So the multiples
/// to leave out are those of a smaller problem of the same kind, with k up to last / base. This is inclusion-exclusion,
/// but it never visits a subset whose multiples lie beyond `last`, nor a divisor that another one makes redundant.
std::uint64_t sum_of_new_multiples(Number base, Number last, std::span<const Number> earlier) {
    const Number last_factor = last / base;
    std::array<Number, max_items> divisors;
    std::size_t candidates = 0;
    for (const Number other : earlier) {
        const Number divisor = other / std::gcd(other, base % other);
        if (divisor == 1) {
            return 0;
        }
        if (divisor <= last_factor) {
            divisors[candidates++] = divisor;
        }
    }
    std::sort(divisors.begin(), divisors.begin() + static_cast<std::ptrdiff_t>(candidates));

    std::uint64_t factors = sum_up_to(last_factor);
    std::size_t kept = 0;
    for (std::size_t index = 0; index < candidates; ++index) {
        const Number divisor = divisors[index];
        const std::uint64_t left_out = sum_of_new_multiples(divisor, last_factor, {divisors.data(), kept});
        if (left_out > 0) {
            factors -= left_out;
            divisors[kept++] = divisor;
        }
    }
    return base * factors;
}

} // namespace

std::uint64_t level_energy(std::int64_t level, std::span<const std::int64_t> bases) {
    std::uint64_t energy = 0;
    for (const Share& share : item_shares(level, bases)) {
        energy += share.added;
    }
    return energy;
}

std::vector<std::int64_t> lowest_multiples(std::int64_t level, std::span<const std::int64_t> bases, std::size_t count) {
    require_within_limits(level, bases);
    std::vector<std::int64_t> multiples;
    for (std::int64_t previous = 0; multiples.size() < count; previous = multiples.back()) {
        std::int64_t next = level;
        for (const std::int64_t base : bases) {
            if (base != 0) {
                next = std::min(next, (previous / base + 1) * base);
            }
        }
        if (next == level) {
            break;
        }
        multiples.push_back(next);
    }
    return multiples;
}

std::vector<Stone> level_stones(std::int64_t level, std::span<const std::int64_t> bases) {
    require_within_limits(level, bases);
    require(level <= max_stones_level, "too many stones to list");
    std::vector<Stone> stones;
    for (int number = 1; number < level; ++number) {
        Stone& stone = stones.emplace_back(Stone{number});
        for (std::size_t item = 0; item < bases.size(); ++item) {
            if (bases[item] != 0 && number % bases[item] == 0) {
                stone.items.push_back(static_cast<int>(item));
            }
        }
    }
    return stones;
}

std::vector<Share> item_shares(std::int64_t level, std::span<const std::int64_t> bases) {
    require_within_limits(level, bases);
    std::vector<Share> shares;
    std::vector<Number> earlier;
    for (const std::int64_t given : bases) {
        Share& share = shares.emplace_back();
        if (given == 0 || given >= level) {
            continue;
        }
        const auto base = static_cast<Number>(given);
        const auto last = static_cast<Number>(level - 1);
        share.multiples = last / base;
        share.sum = base * sum_up_to(last / base);
        share.added = sum_of_new_multiples(base, last, earlier);
        earlier.push_back(base);
    }
    return shares;
}

} // namespace breath
