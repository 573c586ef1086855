#include "base/rude_words.hpp"

#include <algorithm>
#include <bitset>
#include <sstream>
#include <string>
#include <vector>

#include "base/strings.hpp"
#include "base/text.hpp"
#include "base/text_folding.hpp"

namespace breath {
namespace {

constexpr std::size_t max_listed_length = 63;
/// Each pair is a character, and a letter that it can stand for.
constexpr std::string_view look_alikes = "0o1i1l3e4a5s6g7t8b9g@a$s!i|i|l+tvuzs";
constexpr char32_t last_latin_letter = 0x24f;
/// Stands for a character that is part of a word, but of no rude one.
constexpr char harmless = '_';

/// A character of the text, folded.
struct Sign {
    char character;
    bool after_gap;
    /// After a gap, at a capital inside a word, or where letters and other signs meet.
    bool starts_word;
    /// Padding ends or begins just before it.
    bool at_padding = false;
};

using Signs = std::vector<Sign>;

std::vector<std::string> listed_in_every_language(std::string_view key) {
    std::vector<std::string> all;
    for (const std::string& language : Strings::languages()) {
        std::istringstream words{folded(Strings{language}(key))};
        for (std::string word; words >> word;) {
            all.push_back(word);
        }
    }
    return all;
}

bool is_small_letter(char32_t character) {
    return character >= U'a' && character <= U'z';
}

bool can_stand_for(char character, char letter) {
    for (std::size_t pair = 0; pair < look_alikes.size(); pair += 2) {
        if (look_alikes[pair] == character && look_alikes[pair + 1] == letter) {
            return true;
        }
    }
    return character == letter;
}

Signs signs_of(std::string_view text) {
    Signs signs;
    bool after_gap = true;
    bool after_letter = false;
    char32_t previous = 0;
    for (const char32_t typed : decode_utf8(text)) {
        const bool inner_capital = is_small_letter(previous) && typed >= U'A' && typed <= U'Z';
        previous = typed;
        for (const char32_t plain : decode_utf8(folded(encode_utf8({&typed, 1})))) {
            const char character = plain < 0x80 ? static_cast<char>(plain) : harmless;
            const bool is_letter = is_small_letter(plain) || (plain >= U'\u00df' && plain <= last_latin_letter);
            if (!is_letter && look_alikes.find(character) == std::string_view::npos) {
                after_gap = true;
                continue;
            }
            signs.push_back({character, after_gap, after_gap || inner_capital || after_letter != is_letter});
            after_gap = false;
            after_letter = is_letter;
        }
    }
    return signs;
}

bool ends_word(const Signs& signs, std::size_t index) {
    return index + 1 == signs.size() || signs[index + 1].starts_word;
}

/// Finds the padding round a word, as in "xXwordXx" or "oowordoo".
void mark_padding(Signs& signs) {
    char opener = harmless;
    for (std::size_t first = 0, end = 0; first < signs.size(); first = end) {
        const char letter = signs[first].character;
        end = first + 1;
        while (end < signs.size() && signs[end].character == letter && !signs[end].after_gap) {
            ++end;
        }
        const std::size_t length = end - first;
        if (signs[first].starts_word && end < signs.size() && (letter == 'x' || length > 1)) {
            signs[end].at_padding = true;
            opener = letter;
        }
        // Many real names end in a doubled letter.
        if (ends_word(signs, end - 1) && (letter == 'x' || length > (letter == opener ? 1U : 2U))) {
            signs[first].at_padding = true;
        }
    }
}

void excuse_real_names(Signs& signs) {
    static const std::vector<std::string> names = listed_in_every_language("rude.real_names");
    std::string word;
    for (std::size_t index = 0; index < signs.size(); ++index) {
        word += signs[index].character;
        if (!ends_word(signs, index)) {
            continue;
        }
        if (std::find(names.begin(), names.end(), word) != names.end()) {
            for (std::size_t back = 0; back < word.size(); ++back) {
                signs[index - back].character = harmless;
            }
        }
        word.clear();
    }
}

/// Whether the listed word is spelt from `first` on. A star lets it be part of a longer word on that side, but never
/// across a gap, where two harmless names could spell it between them.
bool is_spelt_at(const Signs& signs, std::size_t first, std::string_view listed) {
    const bool open_start = listed.starts_with('*');
    const bool open_end = listed.ends_with('*');
    listed.remove_prefix(open_start ? 1 : 0);
    listed.remove_suffix(open_end ? 1 : 0);
    // Bit N is set if the signs so far can be read as the word's first N letters.
    std::bitset<max_listed_length + 1> read{open_start || signs[first].starts_word || signs[first].at_padding ? 1U
                                                                                                              : 0U};
    bool crosses_gap = false;
    bool has_letter = false;
    for (std::size_t index = first; index < signs.size() && read.any(); ++index) {
        const Sign& sign = signs[index];
        for (std::size_t count = listed.size(); count > 0; --count) {
            read.set(count, (read[count - 1] || read[count]) && can_stand_for(sign.character, listed[count - 1]));
        }
        read.reset(0);
        crosses_gap = crosses_gap || (index > first && sign.after_gap);
        has_letter = has_letter || is_small_letter(static_cast<unsigned char>(sign.character));
        const bool may_end = open_end || ends_word(signs, index) || signs[index + 1].at_padding;
        const bool fits = crosses_gap ? signs[first].starts_word && ends_word(signs, index) : may_end;
        if (read[listed.size()] && has_letter && fits) {
            return true;
        }
    }
    return false;
}

} // namespace

bool is_rude(std::string_view text) {
    static const std::vector<std::string> words = listed_in_every_language("rude.words");
    Signs signs = signs_of(text);
    excuse_real_names(signs);
    mark_padding(signs);
    for (std::size_t first = 0; first < signs.size(); ++first) {
        const auto is_spelt = [&](const std::string& word) { return is_spelt_at(signs, first, word); };
        if (std::any_of(words.begin(), words.end(), is_spelt)) {
            return true;
        }
    }
    return false;
}

bool are_rude_initials(std::string_view initials) {
    static const std::vector<std::string> listed = listed_in_every_language("rude.initials");
    return is_rude(initials) || std::find(listed.begin(), listed.end(), folded(initials)) != listed.end();
}

} // namespace breath
