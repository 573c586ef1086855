#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/encoding.hpp"
#include "data/roster/roster_options.hpp"
#include "rules/circle.hpp"
#include "rules/dice.hpp"

namespace breath {

/// The most that is held in memory at once. Only circles with counts, read one at a time, may go beyond it.
constexpr std::size_t max_roster_bytes = 4'000'000;
/// A workbook may hold pictures too.
constexpr std::size_t max_workbook_bytes = 32'000'000;

/// The children of one circle, in order of entry.
struct Group {
    std::string name; ///< Empty if the file names none.
    std::vector<Child> children;

    bool operator==(const Group&) const = default;
};

struct Roster {
    std::vector<Group> groups;
    bool has_tokens = true; ///< False for names alone, whose tokens are 0.

    bool operator==(const Roster&) const = default;
};

/// At least one group, from any form and encoding of docs/rosters.md. An InputError gives the line, cause and fix.
Roster parse_roster(std::string_view bytes, std::optional<Encoding> encoding = {});

/// As `parse_roster`, with any options. Notes and an InputError also name the file.
Roster read_roster_file(const std::filesystem::path& path, RosterOptions options);

/// Gives each child a token small enough to be counted out aloud.
void deal_tokens(std::vector<Child>& children, Random& random);

} // namespace breath
