#pragma once

#include "data/roster/roster.hpp"
#include "data/roster/roster_options.hpp"
#include "data/roster/roster_table.hpp"

namespace breath {

/// Checks each row and adds its child to a group, in order of first appearance. An InputError has the line.
Roster groups_of(const RosterTable& table, const RosterOptions& options);

} // namespace breath
