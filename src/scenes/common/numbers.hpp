#pragma once

#include <cstdint>
#include <string>

namespace breath {

class Strings;

/// A whole number, with the language's separator between thousands once it has five digits.
std::string grouped(const Strings& strings, std::uint64_t number);

/// The text without its separators if they all stand between thousands, and otherwise as it is.
std::string ungrouped(const Strings& strings, const std::string& text);

/// A date given as 20261225, as the language writes it.
std::string date_text(const Strings& strings, int date);
/// A time of day given as 1530.
std::string time_text(int time);

/// A chance from 0 to 1, to two decimals of a per cent. Only a certainty reads 0% or 100%.
std::string percentage(const Strings& strings, double chance, bool certain);

/// "+12", "−12" or "0".
std::string with_sign(const Strings& say, std::int64_t number);

/// At most five characters, rounded towards zero: "9876", "12.3k", "123k", "1.2M".
std::string shortened(const Strings& strings, std::int64_t number);
/// Grouped below the limit, and shortened from there on.
std::string in_full_below(const Strings& strings, std::int64_t number, std::int64_t limit = 1'000'000);

} // namespace breath
