#include "data/roster/vocabulary.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "base/strings.hpp"
#include "base/text_folding.hpp"

namespace breath {
namespace {

/// In the order of `Word`.
constexpr std::array word_keys{"name",   "child", "kin",   "people", "surname",    "both",    "token",
                               "value",  "group", "cabin", "school", "seat",       "leaving", "number",
                               "filler", "other", "adult", "title",  "ends_title", "total",   "sum"};
static_assert(word_keys.size() == static_cast<std::size_t>(Word::unknown));

std::vector<std::string> words_of(std::string_view text) {
    std::string plain = folded(text);
    // "Alumno/a".
    if (plain.ends_with("/a") || plain.ends_with("/as")) {
        plain.erase(plain.rfind('/'));
    }
    std::vector<std::string> words(1);
    bool bracketed = false;
    for (const char byte : plain) {
        bracketed = byte == '(' || (bracketed && byte != ')');
        const bool in_word = (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || (byte & 0x80) != 0;
        if (in_word && !bracketed) {
            words.back() += byte;
        } else if (byte != '\'' && !words.back().empty()) {
            words.emplace_back();
        }
    }
    std::erase_if(words, [](const std::string& word) { return word.empty() || word == "°"; });
    return words;
}

struct Vocabulary {
    std::multimap<std::string, std::size_t> kinds;
    std::vector<std::string> plural_endings;
};

const Vocabulary& vocabulary() {
    static const Vocabulary known = [] {
        Vocabulary all;
        for (const std::string& language : Strings::languages()) {
            const Strings strings(language);
            for (std::size_t kind = 0; kind < word_keys.size(); ++kind) {
                for (const std::string& word :
                     words_of(strings.pattern(std::string{"roster.words."}.append(word_keys.at(kind))))) {
                    all.kinds.emplace(word, kind);
                }
            }
            const std::vector<std::string> endings = words_of(strings.pattern("roster.words.plural_endings"));
            all.plural_endings.insert(all.plural_endings.end(), endings.begin(), endings.end());
        }
        return all;
    }();
    return known;
}

std::string singular(const std::string& word) {
    const bool is_plural = word.size() > 3 && word.ends_with('s') && !vocabulary().kinds.contains(word);
    return is_plural ? word.substr(0, word.size() - 1) : word;
}

} // namespace

Phrase::Phrase(std::string_view text) : Phrase(words_of(text)) {}

Phrase::Phrase(std::vector<std::string> words) : words_(std::move(words)) {
    for (const std::string& word : words_) {
        const auto [begin, end] = vocabulary().kinds.equal_range(singular(word));
        std::for_each(begin, end, [this](const auto& entry) { all_.set(entry.second); });
        // The letter of "Cabana A" is its name.
        if (begin == end || (words_.size() > 1 && &word == &words_.back() && word.size() == 1)) {
            all_.set(word_keys.size());
        }
    }
}

bool Phrase::starts_in_plural() const {
    return !words_.empty() && words_[0].ends_with('s') && vocabulary().kinds.contains(singular(words_[0]));
}

bool Phrase::is_plural_noun() const {
    constexpr std::size_t min_letters = 7;
    const bool stands_alone = words_.size() == 1 || (words_.size() > 2 && Phrase(words_[1]).has(Word::filler));
    return stands_alone && words_[0].size() >= min_letters &&
           std::ranges::any_of(vocabulary().plural_endings,
                               [this](const std::string& ending) { return words_[0].ends_with(ending); });
}

} // namespace breath
