#include "base/scripts.hpp"

#include <utf8proc.h>

namespace breath {
namespace {

constexpr char32_t zero_width_joiner = U'\u200d';

const utf8proc_property_t& properties(char32_t character) {
    return *utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
}

/// A virama joins the consonants on either side of it. Unicode's own rules have this only from version 15.1.
bool makes_conjunct(char32_t before, char32_t after) {
    constexpr int virama_class = 9;
    return properties(before).combining_class == virama_class && properties(after).category == UTF8PROC_CATEGORY_LO;
}

} // namespace

bool is_invisible(char32_t character) {
    // The soft hyphen is ignorable too, but the game's own font has it.
    return character != U'\u00ad' && properties(character).ignorable != 0;
}

bool has_case(char32_t character) {
    const auto category = properties(character).category;
    return category == UTF8PROC_CATEGORY_LU || category == UTF8PROC_CATEGORY_LL || category == UTF8PROC_CATEGORY_LT;
}

bool has_agreed_shape(char32_t character) {
    const auto category = properties(character).category;
    return character != U'\ufffd' && category != UTF8PROC_CATEGORY_CC && category != UTF8PROC_CATEGORY_CO &&
           category != UTF8PROC_CATEGORY_CN;
}

std::vector<std::u32string_view> clusters_of(std::u32string_view text) {
    std::vector<std::u32string_view> clusters;
    utf8proc_int32_t state = 0;
    std::size_t start = 0;
    char32_t before = 0;
    for (std::size_t end = 1; end <= text.size(); ++end) {
        before = text[end - 1] == zero_width_joiner ? before : text[end - 1];
        if (end == text.size() || (utf8proc_grapheme_break_stateful(static_cast<utf8proc_int32_t>(text[end - 1]),
                                                                    static_cast<utf8proc_int32_t>(text[end]), &state) &&
                                   !makes_conjunct(before, text[end]))) {
            clusters.push_back(text.substr(start, end - start));
            start = end;
        }
    }
    return clusters;
}

} // namespace breath
