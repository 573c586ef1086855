#include "engine/graphics/bidi.hpp"

#include <algorithm>
#include <new>
#include <numeric>

#include <fribidi.h>

namespace breath {
namespace {

/// These separate a name from the rest of the sentence, so two right-to-left names in a list keep their places.
constexpr std::u32string_view name_separators = U",:;·×/–—";

bool is_letter_type(FriBidiCharType type) {
    return FRIBIDI_IS_LETTER(type) != 0;
}

std::vector<FriBidiCharType> bidi_types(std::u32string_view line) {
    std::vector<FriBidiCharType> types(line.size());
    std::transform(line.begin(), line.end(), types.begin(), [](char32_t character) -> FriBidiCharType {
        const FriBidiCharType type = fribidi_get_bidi_type(character);
        if (FRIBIDI_IS_EXPLICIT(type) != 0 || FRIBIDI_IS_ISOLATE(type) != 0) {
            // A name must not reverse the sentence around it.
            return FRIBIDI_TYPE_BN;
        }
        return name_separators.find(character) != std::u32string_view::npos ? FRIBIDI_TYPE_LTR : type;
    });
    // An ellipsis takes the direction of the letters that it replaces.
    const auto first_letter = std::find_if(types.begin(), types.end(), is_letter_type);
    FriBidiCharType letter = first_letter != types.end() ? *first_letter : FRIBIDI_TYPE_LTR;
    for (std::size_t at = 0; at < line.size(); ++at) {
        letter = is_letter_type(types[at]) ? types[at] : letter;
        types[at] = line[at] == U'…' ? letter : types[at];
    }
    return types;
}

} // namespace

std::vector<BidiRun> bidi_runs(std::u32string_view line) {
    if (line.empty()) {
        return {};
    }
    const auto length = static_cast<FriBidiStrIndex>(line.size());
    const std::vector<FriBidiCharType> types = bidi_types(line);
    std::vector<FriBidiBracketType> brackets(line.size());
    std::transform(line.begin(), line.end(), brackets.begin(), fribidi_get_bracket);
    std::vector<FriBidiLevel> levels(line.size());
    std::vector<FriBidiStrIndex> order(line.size());
    std::iota(order.begin(), order.end(), 0);
    FriBidiParType direction = FRIBIDI_PAR_LTR;
    if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), length, &direction, levels.data()) == 0 ||
        fribidi_reorder_line(0, types.data(), length, 0, direction, levels.data(), nullptr, order.data()) == 0) {
        throw std::bad_alloc{};
    }

    std::vector<BidiRun> runs;
    for (auto first = order.begin(); first != order.end();) {
        const FriBidiLevel level = levels[*first];
        const auto end = std::find_if(first, order.end(), [&](FriBidiStrIndex at) { return levels[at] != level; });
        runs.push_back({line.substr(*std::min_element(first, end), end - first), FRIBIDI_LEVEL_IS_RTL(level) != 0});
        first = end;
    }
    return runs;
}

char32_t mirrored(char32_t character) {
    FriBidiChar mirror = character;
    fribidi_get_mirror_char(character, &mirror);
    return mirror;
}

} // namespace breath
