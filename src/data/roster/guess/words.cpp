#include "data/roster/guess/words.hpp"

namespace breath {

Heading heading_of(std::string_view cell) {
    using enum Word;
    const Phrase words(cell);
    const bool known = !words.has(unknown);
    const int rank = !known ? 1 : words.has(child) || (words.has(kin) && words.has(name)) ? 3 : 2;
    if (words.has(other, adult, school, leaving)) {
        return {.known = known};
    }
    if (words.has(group, cabin, seat)) {
        const ColumnRole role = words.has(seat) ? ColumnRole::seat : ColumnRole::group;
        return known && !words.has(token, value) ? Heading{role, words.has(group) ? 2 : 1, true} : Heading{};
    }
    if (words.has(token) || words.is(value)) {
        return {ColumnRole::token, known ? 2 : 1, known};
    }
    // "Last name" is a surname, and "First and last name" is a whole name.
    if (words.has(surname) && !words.has(both) && !words.first().has(name)) {
        return known ? Heading{ColumnRole::surname, rank, true} : Heading{};
    }
    const bool is_name = !words.has(number) && (words.has(name) || words.is(child, people));
    return is_name ? Heading{ColumnRole::name, rank, known} : Heading{.known = words.is(number)};
}

bool names_group(std::string_view text) {
    using enum Word;
    const Phrase words(text);
    // "Salas Pérez" and "Cabana, Rosa" are people.
    return words.size() > 1 && text.find(',') == std::string_view::npos &&
           ((words.first().has(group, cabin, school) && !words.starts_in_plural()) ||
            (words.last().has(ends_title) && words.has(group, cabin)));
}

bool is_title(std::string_view text) {
    using enum Word;
    const Phrase words(text);
    const bool is_marked =
        text.ends_with(':') || text.starts_with('#') || (text.find_first_of("*_=") == 0 && text.back() == text.front());
    return is_marked || names_group(text) || words.first().has(title) || words.last().has(ends_title) ||
           (words.starts_in_plural() && words.first().has(child, people, adult)) || heading_of(text).rank > 1 ||
           words.is(cabin, school, token);
}

} // namespace breath
