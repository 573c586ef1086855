#include "base/short_names.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <unordered_map>

#include "base/scripts.hpp"
#include "base/text.hpp"
#include "base/text_folding.hpp"

namespace breath {
namespace {

/// Words that belong to the word after them. The last three are Arabic: Abd, Abu and bin.
constexpr auto name_particles = std::to_array<std::string_view>(
    {"al", "bin", "da",  "das", "de",  "del", "della", "den", "der", "di", "do",  "dos", "du", "e",
     "el", "la",  "las", "le",  "los", "ten", "ter",   "van", "von", "y",  "عبد", "أبو", "بن"});
/// What can follow a comma without being a given name.
constexpr auto name_suffixes = std::to_array<std::string_view>({"jr", "sr", "ii", "iii", "iv", "filho", "neto"});

/// Some of a name, and the form in which it is compared.
struct NamePart {
    std::string text;
    std::string key;

    NamePart then(const NamePart& next) const {
        return text.empty() ? next : NamePart{text + ' ' + next.text, key + ' ' + next.key};
    }
};

struct NameUnit {
    NamePart word;
    NamePart in_full;
};

bool is_among(std::span<const std::string_view> words, std::string_view word) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

/// Chinese, Japanese and Korean names are short, and begin with the family's name.
bool is_east_asian(char32_t character) {
    return (character >= 0x2E80 && character < 0xD7B0) || (character >= 0x20000 && character < 0x40000);
}

NamePart name_word(std::string_view word) {
    // In a script without capitals the marks are often the vowels, so they are kept.
    std::string key = has_case(decode_utf8(word).front()) ? folded(word) : std::string{word};
    std::erase(key, '.');
    return {std::string{word}, key};
}

std::vector<NamePart> name_words(std::string_view text) {
    std::vector<NamePart> words;
    for (LastWord cut = split_last_word(text); !cut.word.empty(); cut = split_last_word(cut.before)) {
        // A note in brackets is one word.
        const std::size_t bracket = cut.before.rfind('(');
        if (cut.word.ends_with(')') && cut.word.find('(') == std::string_view::npos &&
            bracket != std::string_view::npos) {
            cut = {cut.before.substr(0, bracket), {&cut.before[bracket], cut.word.data() + cut.word.size()}};
        }
        words.insert(words.begin(), name_word(cut.word));
    }
    return words;
}

/// "Lume, Ana" is turned round, but not "Rui Lume, Jr." or "Ana, 7".
std::vector<NamePart> words_as_spoken(std::string_view name) {
    const std::size_t comma = name.substr(0, name.find('(')).find(',');
    if (comma == std::string_view::npos) {
        return name_words(name);
    }
    std::vector<NamePart> words = name_words(name.substr(0, comma));
    const std::vector<NamePart> after = name_words(name.substr(comma + 1));
    const bool given = !after.empty() && !is_among(name_suffixes, after.front().key) &&
                       after.front().key.find_first_of("0123456789") == std::string::npos;
    words.insert(given ? words.begin() : words.end(), after.begin(), after.end());
    return words;
}

/// The words of a name, each with the particles and titles that lead up to it: "Dra. Ana", "dos Santos". There is at
/// least one.
std::vector<NameUnit> name_units(std::string_view name) {
    const std::vector<NamePart> words = words_as_spoken(name);
    if (words.empty()) {
        const NamePart blank{std::string{name}, std::string{name}};
        return {{blank, blank}};
    }
    const bool stays_whole = is_east_asian(decode_utf8(words.front().text).front());
    std::vector<NameUnit> units;
    NamePart lead;
    for (const NamePart& word : words) {
        lead = lead.then(word);
        // A title or an initial, as in "Dra. Ana", is not enough to call somebody by.
        const bool leads_on = word.text.ends_with('.') ? units.empty() : is_among(name_particles, word.key);
        if (!(stays_whole || leads_on) || &word == &words.back()) {
            // "Ana da Silva" and "Ana Silva" are too easily taken for each other.
            units.push_back({word, {lead.text, units.empty() ? lead.key : word.key}});
            lead = {};
        }
    }
    return units;
}

/// A number, a note in brackets and "Jr." have no initial, and stay as they are.
NamePart initial_of(const NamePart& word) {
    const std::u32string letters = decode_utf8(word.text);
    if (!has_case(letters.front()) || is_among(name_suffixes, word.key)) {
        return word;
    }
    return name_word(upper_case(encode_utf8(clusters_of(letters).front())) + '.');
}

struct NameForms {
    /// What the person may be called, shortest first.
    std::vector<NamePart> offered;
    NamePart whole;
    /// The keys of all that they would answer to. Maria Clara Lima is never called "Maria L.", but would answer to it.
    std::vector<std::string> keys;
};

/// The second word is never skipped, because it is often part of the given name.
NameForms name_forms(const std::string& name) {
    const std::vector<NameUnit> units = name_units(name);
    const NamePart& first = units.front().in_full;
    NameForms forms{.offered = {first}, .whole = first};
    if (units.size() > 1) {
        const NamePart stem = first.then(units[1].in_full);
        forms.offered.insert(forms.offered.end(), {first.then(initial_of(units[1].word)), stem});
        forms.whole = stem;
        NamePart initials = stem;
        for (const auto& [word, in_full] : std::span{units}.subspan(2)) {
            const NamePart initial = initial_of(word);
            initials = initials.then(initial);
            forms.whole = forms.whole.then(in_full);
            forms.offered.insert(forms.offered.end(), {stem.then(initial), stem.then(word), initials, forms.whole});
            forms.keys.insert(forms.keys.end(), {first.then(initial).key, first.then(word).key});
        }
    }
    std::ranges::stable_sort(forms.offered, {}, [](const NamePart& form) { return character_count(form.text); });
    for (const NamePart& form : forms.offered) {
        forms.keys.push_back(form.key);
    }
    return forms;
}

std::string key_of_words(std::string_view name) {
    NamePart whole;
    for (const NamePart& word : name_words(name)) {
        whole = whole.then(word);
    }
    return whole.key;
}

void number_equal_names(std::vector<std::string>& names) {
    std::unordered_map<std::string, int> bearers;
    for (const std::string& name : names) {
        ++bearers[key_of_words(name)];
    }
    std::unordered_map<std::string, int> last_number;
    for (std::string& name : names) {
        if (const std::string key = key_of_words(name); bearers.at(key) > 1) {
            std::string numbered;
            do {
                numbered = std::string{name}.append(" (").append(std::to_string(++last_number[key])).append(")");
            } while (bearers.contains(key_of_words(numbered)));
            name = numbered;
        }
    }
}

} // namespace

std::string first_name(std::string_view full_name) {
    return name_units(full_name).front().word.text;
}

std::vector<std::string> short_names(std::span<const std::string> full_names) {
    std::vector<NameForms> everyone;
    everyone.reserve(full_names.size());
    // For each key, the one whole name that it fits, or nothing if it fits several.
    std::unordered_map<std::string, std::string> owners;
    for (const std::string& name : full_names) {
        const NameForms& forms = everyone.emplace_back(name_forms(composed(name)));
        const std::string whole = key_of_words(forms.whole.text);
        for (const std::string& key : forms.keys) {
            if (std::string& owner = owners.try_emplace(key, whole).first->second; owner != whole) {
                owner.clear();
            }
        }
    }
    std::vector<std::string> names;
    names.reserve(everyone.size());
    for (const NameForms& forms : everyone) {
        const auto is_theirs_alone = [&](const NamePart& form) { return !owners.at(form.key).empty(); };
        const auto shortest = std::ranges::find_if(forms.offered, is_theirs_alone);
        names.push_back(shortest != forms.offered.end() ? shortest->text : forms.whole.text);
    }
    number_equal_names(names);
    return names;
}

} // namespace breath
