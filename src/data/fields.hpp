#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"
#include "rules/duel.hpp"

// Single values as people type them. Blanks around a value are ignored. Each function throws an InputError that names
// the value, the cause and the fix.
namespace breath {

/// In characters, once accents are composed.
constexpr std::size_t max_name_length = 60;

/// The name trimmed and composed (NFC).
std::string parse_name(std::string_view text);

/// A whole number from `low` to `high`. `field_key` is the string that names it in an error.
std::uint64_t parse_number(std::string_view text, std::string_view field_key, std::uint64_t low, std::uint64_t high);

/// The index of the text among the choices.
std::size_t parse_choice(std::string_view text, const std::vector<std::string>& choices);
Message no_such_choice(std::string_view text, const std::vector<std::string>& choices);

int parse_energy(std::string_view text);
int parse_power(std::string_view text);
int parse_token(std::string_view text);
std::int64_t parse_level(std::string_view text);
std::int64_t parse_base(std::string_view text);
std::uint64_t parse_seed(std::string_view text);

/// "3,5". An empty text means no items.
std::vector<std::int64_t> parse_bases(std::string_view text);
/// Refuses more than `max_items`.
void check_item_count(std::size_t count);

/// "44,80,15".
std::vector<int> parse_rolls(std::string_view text);

/// One of `Strings::languages()`. Letter case and a region ("pt-BR") are ignored.
std::string parse_language(std::string_view text);

/// "Name energy power". The name may hold spaces.
Fighter parse_fighter(std::string_view text);
/// Whether the text ends in two numbers, and so is meant for `parse_fighter` rather than as a name.
bool ends_in_figures(std::string_view text);
/// Refuses two fighters who could never finish.
void check_pair(const Fighter& first, const Fighter& second);

} // namespace breath
