#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace breath {

/// "Ana" for "Ana Lume", "Lume, Ana" and "Dra. Ana".
std::string first_name(std::string_view full_name);

/// For each name, the shortest form of it that fits nobody else: "Maria", "Ana L." or "Maria Clara S.". Accents
/// and case tell nobody apart, so names that are otherwise equal get a number: "Zé (1)" and "Ze (2)".
std::vector<std::string> short_names(std::span<const std::string> full_names);

} // namespace breath
