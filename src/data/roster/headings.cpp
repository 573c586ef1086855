#include "data/roster/headings.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "base/text_folding.hpp"

namespace breath {
namespace {

// Each word has a space on both sides.
constexpr std::string_view name_words = " nome name nombre aluno aluna alumno alumna crianca child children student "
                                        "estudante estudiante campista camper participante participant ";
constexpr std::string_view token_words = " ficha valor valore token value ";
constexpr std::string_view group_words = " grupo cabana group cabin ";
constexpr std::string_view number_words = " n no n° num numero number ";
constexpr std::string_view filler_words = " da de del do la of the completo full first primeiro ";
constexpr std::string_view total_words = " total totai totale subtotal media average promedio ";
constexpr std::string_view sure_title_words = " lista list listado chamada roster planilha turma grupo group "
                                              "acampamento campamento fogueira fogata campfire ";
constexpr std::string_view title_words =
    " cabana cabin classe class clase curso sala room serie ano year grade grado equipe equipo team roda circle camp "
    "escola escuela school colegio soma suma sum data date fecha semana week pagina quantidade cantidad tabela tabla "
    "table sheet ";

bool is_among(std::string_view words, std::string_view word) {
    const auto has = [&](std::string_view wanted) {
        return words.find(std::string(" ").append(wanted).append(" ")) != std::string_view::npos;
    };
    return has(word) || (word.ends_with('s') && has(word.substr(0, word.size() - 1)));
}

/// Folded, and without what stands in brackets, as in "Aluno(a)".
std::vector<std::string> words_of(std::string_view text) {
    std::vector<std::string> words(1);
    bool bracketed = false;
    for (const char byte : folded(text)) {
        bracketed = byte == '(' || (bracketed && byte != ')');
        const bool in_word = (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || (byte & 0x80) != 0;
        if (in_word && !bracketed) {
            words.back() += byte;
        } else if (byte != '\'' && !words.back().empty()) {
            words.emplace_back();
        }
    }
    std::erase(words, std::string());
    return words;
}

bool mentions(const std::vector<std::string>& words, std::string_view known) {
    return std::any_of(words.begin(), words.end(), [&](const std::string& word) { return is_among(known, word); });
}

} // namespace

Heading heading_of(std::string_view cell) {
    const std::vector<std::string> words = words_of(cell);
    for (const std::string& word : words) {
        if (!is_among(name_words, word) && !is_among(token_words, word) && !is_among(group_words, word) &&
            !is_among(number_words, word) && !is_among(filler_words, word)) {
            return Heading::other;
        }
    }
    if (mentions(words, token_words)) {
        return mentions(words, group_words) ? Heading::other : Heading::token;
    }
    if (mentions(words, group_words)) {
        return Heading::group;
    }
    return mentions(words, name_words) && !mentions(words, number_words) ? Heading::name : Heading::other;
}

bool looks_like_title(std::string_view text) {
    const std::vector<std::string> words = words_of(text);
    const bool is_header_in_one_cell =
        mentions(words, name_words) && (mentions(words, token_words) || mentions(words, group_words));
    return is_header_in_one_cell || text.ends_with(':') || text.starts_with('#') || looks_like_total(text) ||
           is_surely_title(text) || (!words.empty() && is_among(title_words, words.front()));
}

bool is_surely_title(std::string_view text) {
    const std::vector<std::string> words = words_of(text);
    return !words.empty() && is_among(sure_title_words, words.front());
}

bool looks_like_total(std::string_view text) {
    const std::vector<std::string> words = words_of(text);
    return !words.empty() && (words.front() == "total" || (words.size() == 1 && is_among(total_words, words.front())));
}

} // namespace breath
