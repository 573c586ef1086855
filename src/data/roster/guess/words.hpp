#pragma once

#include "data/roster/proposal.hpp"
#include "data/roster/vocabulary.hpp"

namespace breath {

struct Heading {
    ColumnRole role = ColumnRole::none;
    /// Of two for one role the higher wins: 1 for "Escolha sua ficha" or "Chalé", 2 for "Nome", 3 for "Nome do filho".
    int rank = 0;
    /// All of its words are those of headings, so it is hardly a value.
    bool known = false;
};

Heading heading_of(std::string_view cell);
/// "Cabana 2", "Turma A", "Red team".
bool names_group(std::string_view text);
/// Whether it is more like a title than a person: "Lista de presença", "Convidados", "Monitores:", "Cabana 2".
bool is_title(std::string_view text);

} // namespace breath
