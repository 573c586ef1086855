#pragma once

#include "base/strings.hpp"
#include "journey/journal.hpp"

namespace breath {

// A past run, as the screens show it. Its ids may name what the content no longer has.

std::string hero_name(const Strings& say, const RunRecord& record);
/// Its difficulty or tier, and its challenge or rule of the day.
std::string terms_name(const Strings& say, const RunRecord& record);
std::string result_text(const Strings& say, const RunRecord& record);
/// The emblem of its tier, or else of its challenge. Empty if it has neither.
std::string emblem_of(const RunRecord& record, const Content& content);
/// An item that is gone leaves its slot empty.
HeldItems belt_of(const RunRecord& record, const Content& content);
Charms charms_of(const RunRecord& record, const Content& content);

} // namespace breath
