#include <array>
#include <map>
#include <regex>
#include <sstream>
#include <string>
#include <vector>

#include "base/strings.hpp"
#include "base/text.hpp"
#include "base/text_folding.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"
#include "support/source_folder.hpp"

using namespace breath;

namespace {

/// The folded words of the text, each between single spaces, so that a search finds only whole words.
std::string spaced_words(const std::string& text) {
    std::u32string words = U" ";
    for (const char32_t character : decode_utf8(folded(text) + ' ')) {
        if (is_letter(character)) {
            words += character;
        } else if (words.back() != U' ') {
            words += U' ';
        }
    }
    return encode_utf8(words);
}

/// What the glossary has in brackets, by language.
std::map<std::string, std::vector<std::string>> words_not_to_use() {
    const std::string glossary = contents_of(source_folder() / "assets" / "strings" / "glossary.md");
    const std::regex bracketed{R"(\((.*)\))"};
    std::map<std::string, std::vector<std::string>> words;
    std::istringstream rows{glossary.substr(glossary.find("|---"))};
    for (std::string row; std::getline(rows, row) && row.starts_with('|');) {
        std::istringstream cells{row.substr(1)};
        for (const char* language : std::array{"en", "pt", "es"}) {
            std::string cell;
            std::getline(cells, cell, '|');
            if (std::smatch match; std::regex_search(cell, match, bracketed)) {
                std::istringstream list{match.str(1)};
                for (std::string word; std::getline(list, word, ',');) {
                    words[language].push_back(spaced_words(word));
                }
            }
        }
    }
    return words;
}

} // namespace

TEST_CASE("No string has a word that the glossary rules out") {
    const auto ruled_out = words_not_to_use();
    REQUIRE(ruled_out.size() == 3);
    for (const auto& [language, words] : ruled_out) {
        const Strings strings{language};
        std::vector<std::string> found;
        for (const std::string& key : strings.keys()) {
            // These list what users write, not what the game says.
            if (key.starts_with("roster.words.") || key.starts_with("rude.")) {
                continue;
            }
            const std::string text = spaced_words(strings.pattern(key));
            for (const std::string& word : words) {
                if (text.find(word) != std::string::npos) {
                    found.push_back(std::string{language}.append(" ").append(key).append(":").append(word));
                }
            }
        }
        INFO(joined(found, "\n"));
        CHECK(found.empty());
    }
}
