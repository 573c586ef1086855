#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace breath {

constexpr std::int64_t max_level = 1'000'000'000;
constexpr int max_items = 64;
/// The highest level that `level_stones` lists.
constexpr std::int64_t max_stones_level = 100'000;

/// The sum of the distinct multiples of `bases` below `level`. A base is any number from 0 up.
std::uint64_t level_energy(std::int64_t level, std::span<const std::int64_t> bases);

/// The first `count` of those multiples, in order; all of them if there are fewer.
std::vector<std::int64_t> lowest_multiples(std::int64_t level, std::span<const std::int64_t> bases, std::size_t count);

/// A number below the level, and the indices of the items that it is a multiple of.
struct Stone {
    int number = 0;
    std::vector<int> items;
};

/// Every number from 1 to `level - 1`.
std::vector<Stone> level_stones(std::int64_t level, std::span<const std::int64_t> bases);

/// One item's part in a level's energy.
struct Share {
    std::int64_t multiples = 0; ///< How many lie below the level.
    std::uint64_t sum = 0;      ///< The sum of those multiples.
    std::uint64_t added = 0;    ///< The sum of those that no earlier item has. The shares' total is the energy.
};

/// A share for each item, in the order given.
std::vector<Share> item_shares(std::int64_t level, std::span<const std::int64_t> bases);

} // namespace breath
