#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace breath {

/// One circle in the many formats that people write: Maria 7, Pedro 9, João Vítor 5, Isabel 12 and Laura 8. Pedro wins
/// it.
inline std::vector<std::string> roster_forms() {
    struct Form {
        std::string top;
        std::string row; ///< With N for the name, T for the token and # for the row's number.
        std::string bottom;
    };
    const std::vector<Form> forms{
        {"5\n", "N T\n", "0\n"},
        {"\n5\n", " N\tT,0 \n\n"},
        {"", "N T\n"},
        {"", "N T,0\n"},
        {"", "  N   T.0  \n\n"},
        {"", "N - T\n"},
        {"", "\"N\" T\n"},
        {"", "T N\n"},
        {"", "N T;;\n"},
        {"", "N,T\n"},
        {"", "N, T\n"},
        {"", "N,T,0\n"},
        {"", "N;T,0\n"},
        {"", "N;\tT\n"},
        {"", "N\tT\n"},
        {"", "T\tN\n"},
        {";;;\n", ";N;T;\n;;;\n"},
        {"", "\"T\",\"N\"\n"},
        {"", "N;T,00E+00\n"},
        {"Turma 5;\n\n", "N;T\n"},
        {"# Exportado em 3/1\nAcampamento 2026\n", "N T\n"},
        {"nome ficha\n", "N T\n"},
        {"Ficha Nome\n", "T N\n"},
        {"Turma 5\n\nNome do aluno   Ficha\n", "N   T\n"},
        {"Alunos\n", "N;T\n"},
        {"nome,ficha\n", "N,T\n"},
        {"nome,ficha\n", "N,\"T,0\"\n"},
        {"nome,ficha,idade\n", "N,T,0,10\n"},
        {"NAME;TOKEN\n", " N ; T.00 \n", ";\n;\n"},
        {"Valor\tAluno(a)\n", "T,0\tN\n"},
        {"sep=;\nnombre;ficha\n", "N;T\n"},
        {"\"sep=|\"\n", "N|T\n"},
        {"2026\nalumno;valor\n", "N;T\n"},
        {"Turma 5\nnome;ficha\n", "N;T\n"},
        {"Acampamento de verão, dia 2;;;;\nTurma;5;;;\n;;;;\nNº;Idade;Ficha;Nome completo;Nome da mãe\n",
         "#;10;T;N;Rosa\n", "6;;;;\n"},
        {"Alunos\n\"Nome\ncompleto\",Obs,Nº da ficha\n", "N,\"diz \"\"oi\"\"; come, dorme\ne ri\",T\n"},
        {"nome;ficha;grupo\n", "N;T;\n"},
    };
    const std::vector<std::pair<std::string, int>> children{
        {"Maria", 7}, {"Pedro", 9}, {"João Vítor", 5}, {"Isabel", 12}, {"Laura", 8}};
    std::vector<std::string> texts;
    for (const Form& form : forms) {
        std::string text = form.top;
        int number = 0;
        for (const auto& [name, token] : children) {
            ++number;
            for (const char mark : form.row) {
                if (mark == 'T' || mark == '#') {
                    text += std::to_string(mark == 'T' ? token : number);
                } else {
                    text += mark == 'N' ? name : std::string(1, mark);
                }
            }
        }
        texts.push_back(text + form.bottom);
    }
    return texts;
}

inline std::string with_replaced(std::string text, std::string_view old_part, std::string_view new_part) {
    for (auto at = text.find(old_part); at != std::string::npos; at = text.find(old_part, at + new_part.size())) {
        text.replace(at, old_part.size(), new_part);
    }
    return text;
}

inline std::string as_utf16(std::string_view text, bool big_endian) {
    std::string bytes;
    const auto add = [&](char32_t unit) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit & 0xFF);
        bytes += static_cast<char>(big_endian ? unit & 0xFF : unit >> 8);
    };
    for (const char32_t character : decode_utf8(text)) {
        if (character > 0xFFFF) {
            add(0xD800 + ((character - 0x10000) >> 10));
            add(0xDC00 + (character & 0x3FF));
        } else {
            add(character);
        }
    }
    return bytes;
}

/// UTF-8 with and without a byte-order mark, and UTF-16 with one.
inline std::vector<std::string> unicode_encodings_of(const std::string& text) {
    const std::string marked = "\uFEFF" + text;
    return {text, marked, as_utf16(marked, false), as_utf16(marked, true)};
}

/// A text within Latin-1 in every encoding that needs no name, with every line ending and with or without the last.
inline std::vector<std::string> all_encodings_of(const std::string& text) {
    std::vector<std::string> encodings;
    for (const std::string& whole : {text, text.substr(0, text.size() - 1)}) {
        for (const char* ending : {"\n", "\r\n", "\r"}) {
            const std::string ended = with_replaced(whole, "\n", ending);
            const std::string decomposed = with_replaced(with_replaced(ended, "ã", "a\u0303"), "í", "i\u0301");
            for (const std::string& accented : {ended, decomposed}) {
                const std::vector<std::string> saved = unicode_encodings_of(accented);
                encodings.insert(encodings.end(), saved.begin(), saved.end());
            }
            std::string& windows_1252 = encodings.emplace_back();
            for (const char32_t character : decode_utf8(ended)) {
                windows_1252 += static_cast<char>(character);
            }
        }
    }
    return encodings;
}

} // namespace breath
