#pragma once

#include <bitset>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace breath {

/// The kinds of word in `roster.words` of the string tables, which says what each is.
// clang-format off
enum class Word { name, child, kin, people, surname, both, token, value, group, cabin, school, seat, leaving, number, filler,
                  other, adult, title, ends_title, total, sum, unknown };
// clang-format on

/// A text, looked up in the words of every language. Case, accents, plurals and what is in brackets do not matter.
class Phrase {
public:
    explicit Phrase(std::string_view text);

    template <typename... Words>
    bool has(Words... kinds) const {
        return (all_.test(static_cast<std::size_t>(kinds)) || ...);
    }
    /// Whether it has one of these, and no word that is unknown.
    template <typename... Words>
    bool is(Words... kinds) const {
        return has(kinds...) && !has(Word::unknown);
    }

    std::size_t size() const { return words_.size(); }
    Phrase first() const { return Phrase(words_.empty() ? words_ : std::vector{words_.front()}); }
    Phrase last() const { return Phrase(words_.empty() ? words_ : std::vector{words_.back()}); }
    /// Whether its first word is a known one with an "s" added.
    bool starts_in_plural() const;
    /// A long word with the ending of a plural noun: "Voluntários" or "Voluntários da festa", but not "Carlos" or
    /// "Mercedes".
    bool is_plural_noun() const;

private:
    explicit Phrase(std::vector<std::string> words);

    std::vector<std::string> words_;
    std::bitset<static_cast<std::size_t>(Word::unknown) + 1> all_;
};

} // namespace breath
