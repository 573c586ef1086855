#pragma once

#include <bitset>

#include "data/roster/proposal.hpp"

namespace breath {

/// The kinds of word in `roster.words` of the string tables, which says what each is.
// clang-format off
enum class Word { name, child, kin, people, surname, both, token, value, group, cabin, circle, school, seat, leaving,
                  number, filler, other, answer, adult, title, ends_group, total, average, sum, plural, unknown };
// clang-format on
using WordKinds = std::bitset<static_cast<std::size_t>(Word::unknown) + 1>;

/// A text, looked up in the words of every language. Case, accents, plurals and what is in brackets do not matter.
class Phrase {
public:
    explicit Phrase(std::string_view text);

    bool has(auto... kinds) const { return (all_[static_cast<std::size_t>(kinds)] || ...); }
    bool is(auto... kinds) const { return has(kinds...) && !has(Word::unknown); }
    bool starts_with(auto... kinds) const { return (first_[static_cast<std::size_t>(kinds)] || ...); }
    bool ends_with(Word kind) const { return last_[static_cast<std::size_t>(kind)]; }

private:
    WordKinds all_, first_, last_;
};

/// Of two headings for one role the closer wins: "Nome do filho", then "Nome", then "Nome no crachá".
enum class Fit { none, loose, plain, child };

struct Heading {
    ColumnRole role = ColumnRole::none;
    Fit fit = Fit::none;
    bool known = false;     ///< All of its words are those of headings, so it is hardly a name.
    bool says_name = false; ///< "Nome" is never a value, as "Aluno" can be.
};

Heading heading_of(std::string_view cell);
inline constexpr auto is_known = [](std::string_view cell) { return heading_of(cell).known; };
inline constexpr auto heads_names = [](std::string_view cell) { return heading_of(cell).role == ColumnRole::name; };
/// "Cabana 2", "Turma A" and "Red team", but not "Salas Pérez" or "Cabana, Rosa".
bool names_group(std::string_view text);
/// Nobody is called so: "Lista de presença", "Convidados", "Onça:", "Monitor: Zé", "Cabana 2".
bool is_title(std::string_view text);

} // namespace breath
