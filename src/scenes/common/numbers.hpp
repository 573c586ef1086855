#pragma once

#include <cstdint>
#include <string>

namespace breath {

class Strings;

/// A whole number, with the language's separator between thousands once it has five digits.
std::string grouped(const Strings& strings, std::uint64_t number);

/// A chance from 0 to 1, to two decimals of a per cent. Only a certainty reads 0% or 100%.
std::string percentage(const Strings& strings, double chance, bool certain);

} // namespace breath
