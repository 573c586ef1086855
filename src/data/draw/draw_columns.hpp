#pragma once

#include <array>
#include <string_view>

namespace breath {

/// The columns of a draw's export, in order.
enum class DrawColumn { name, result, prize, entry, drawn, joined, back, seed, date, title };

/// The string that heads each.
inline constexpr std::array<std::string_view, 10> draw_headings{
    "draw.csv.name",   "draw.csv.result", "draw.csv.prize", "draw.csv.entry", "draw.csv.drawn",
    "draw.csv.joined", "draw.csv.back",   "draw.csv.seed",  "draw.csv.date",  "draw.csv.title"};

} // namespace breath
