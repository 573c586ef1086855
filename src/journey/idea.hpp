#pragma once

#include <array>
#include <string_view>

namespace breath {

/// What a player has to learn, in the order in which a first run teaches it.
enum class Idea { blowing, spark, tally, echo, embers, marks, parries };
inline constexpr std::array<std::string_view, 7> idea_names{"blowing", "spark", "tally",  "echo",
                                                            "embers",  "marks", "parries"};

using IdeaSet = unsigned;

template <typename... Ideas>
constexpr IdeaSet idea_set(Ideas... ideas) {
    return ((1U << static_cast<unsigned>(ideas)) | ...);
}
inline constexpr IdeaSet all_ideas = (1U << idea_names.size()) - 1;

constexpr bool includes(IdeaSet known, IdeaSet needed) {
    return (needed & ~known) == 0;
}

} // namespace breath
