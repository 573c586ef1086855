#pragma once

#include <string_view>

// The words of headers and titles, in Portuguese, English and Spanish. Case, accents and plurals do not matter.
namespace breath {

enum class Heading { other, name, token, group };

/// What a column holds, by its heading: "Nome do aluno" heads names, and "Nome da mãe" does not.
Heading heading_of(std::string_view cell);

/// Whether the text is more like a title than a child's name: "Turma 5", "Lista do acampamento", "Monitores:".
bool looks_like_title(std::string_view text);

/// Whether it starts with a word that is nobody's name or surname: "Lista", but not "Salas".
bool is_surely_title(std::string_view text);

/// Whether the text labels a sum or an average, such as "Total".
bool looks_like_total(std::string_view text);

} // namespace breath
