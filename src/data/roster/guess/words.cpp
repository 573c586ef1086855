#include "data/roster/guess/words.hpp"

#include <array>
#include <map>

#include "base/strings.hpp"
#include "base/text_folding.hpp"
#include "data/roster/roster_fields.hpp"

namespace breath {
namespace {

constexpr std::array word_keys{"name",  "child",  "kin",    "people", "surname",    "both",    "token",   "value",
                               "group", "cabin",  "circle", "school", "seat",       "leaving", "number",  "filler",
                               "other", "answer", "adult",  "title",  "ends_group", "total",   "average", "sum"};
static_assert(word_keys.size() == static_cast<std::size_t>(Word::plural));

std::vector<std::string> words_of(std::string_view text) {
    std::vector<std::string> words(1);
    bool bracketed = false;
    for (const char byte : folded(text)) {
        bracketed = byte == '(' || (bracketed && byte != ')');
        const bool in_word = (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || (byte & 0x80) != 0;
        if (in_word && !bracketed) {
            words.back() += byte;
        } else if (byte != '\'') {
            words.emplace_back();
        }
    }
    std::erase(words, "");
    return words;
}

std::map<std::string, WordKinds> read_vocabulary() {
    std::map<std::string, WordKinds> known;
    for (const std::string& language : Strings::languages()) {
        const Strings strings(language);
        for (std::size_t kind = 0; kind < word_keys.size(); ++kind) {
            for (const auto& word : words_of(strings.pattern(std::string("roster.words.") + word_keys.at(kind)))) {
                known[word].set(kind);
            }
        }
    }
    return known;
}

WordKinds kinds_of(const std::string& word) {
    static const std::map<std::string, WordKinds> known = read_vocabulary();
    const bool is_plural = word.size() > 3 && word.ends_with('s') && !word.ends_with("ss");
    const auto found = known.find(is_plural && !known.contains(word) ? word.substr(0, word.size() - 1) : word);
    WordKinds kinds = found == known.end() ? WordKinds().set(static_cast<std::size_t>(Word::unknown)) : found->second;
    return kinds.set(static_cast<std::size_t>(Word::plural), is_plural);
}

ColumnRole role_named_by(const Phrase& words) {
    using enum Word;
    if (words.has(other, answer, adult, school, leaving)) {
        return ColumnRole::none;
    }
    if (words.has(token) || words.is(value)) {
        return words.has(group, cabin) ? ColumnRole::none : ColumnRole::token;
    }
    if (words.is(group, cabin, circle, seat)) {
        return words.has(seat) ? ColumnRole::seat : ColumnRole::group;
    }
    // "Last name" is a surname, and "First and last name" is a whole name.
    if (words.has(surname) && !words.has(both) && !words.starts_with(name)) {
        return words.is(surname) ? ColumnRole::surname : ColumnRole::none;
    }
    const bool is_name = (words.has(name) || words.is(child, kin, people)) && !words.has(number, group, cabin);
    return is_name ? ColumnRole::name : ColumnRole::none;
}

} // namespace

Phrase::Phrase(std::string_view text) {
    const std::vector<std::string> words = words_of(is_error_value(text) ? "" : text);
    for (const std::string& word : words) {
        last_ = kinds_of(word);
        // Many words of titles are surnames too, as in "Festa, Ana".
        first_ = all_.none() && text.find(',') >= text.find(' ') ? last_ : first_;
        all_ |= last_;
    }
    // The letter of "Cabana A" is its name, and that of "Alumno/a" is not.
    if (words.size() > 1 && words.back().size() == 1 && !text.ends_with("/a")) {
        all_.set(static_cast<std::size_t>(Word::unknown));
    }
}

Heading heading_of(std::string_view cell) {
    using enum Word;
    const Phrase words(cell);
    const ColumnRole role = role_named_by(words);
    const bool may_be_first_name = words.has(kin, circle) && !words.has(name);
    const bool known = !words.has(unknown) && !may_be_first_name &&
                       (role != ColumnRole::none || words.has(other, answer, adult, school, leaving, number, token));
    const bool is_loose = words.has(unknown) || (words.has(cabin, circle) && !words.has(group));
    const Fit exact = words.has(child, kin) ? Fit::child : Fit::plain;
    return {role, is_loose ? Fit::loose : exact, known, role == ColumnRole::name && words.has(name)};
}

bool names_group(std::string_view text) {
    using enum Word;
    const Phrase words(text);
    const bool leads = words.starts_with(group, cabin, school) && !words.starts_with(plural);
    return (leads || words.ends_with(ends_group)) && words.has(unknown);
}

bool is_title(std::string_view text) {
    using enum Word;
    const Phrase words(text);
    const bool is_marked = text.ends_with(':') || (text.starts_with('#') && !is_error_value(text)) ||
                           (text.find_first_of("*_=") == 0 && text.back() == text.front());
    const bool is_labelled = text.find(':') < text.size() && heading_of(text.substr(0, text.find(':'))).known;
    const bool is_heading = heading_of(text).known && !words.has(adult, value, other, answer, number);
    const bool is_many = words.starts_with(plural) && words.starts_with(child, people, adult);
    return is_marked || is_labelled || is_heading || is_many || words.starts_with(title, name) || names_group(text);
}

} // namespace breath
