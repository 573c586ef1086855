#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Values as rosters hold them. Each comes trimmed.
namespace breath {

bool is_digits(std::string_view text);

/// Written as a number, fit for a token or not: "7", "-3", "7,5".
bool is_number(std::string_view text);

/// "7" for "7,0", "7.00" and "7E+00". "1.000" may be a thousand, and stays as it is, like all else.
std::string in_plain_digits(std::string_view text);

bool is_token(std::string_view text);

/// Nothing for what is not a whole number of up to nine digits.
std::optional<int> whole_number(std::string_view text);

/// "2026" alone on a line is a title, and no count of children.
bool is_year(std::string_view text);

bool has_letter(std::string_view text);

/// An e-mail or web address, or the digits of a telephone number or a date.
bool is_contact(std::string_view text);

/// Has letters, and is no contact, tick or list mark.
bool is_text(std::string_view cell);

bool is_in_capitals(std::string_view text);

/// What a spreadsheet shows for a formula that fails: "#N/A", "#REF!", "#¿NOMBRE?".
bool is_error_value(std::string_view cell);

/// The value of "7", "1." or "R$ 1.050,50", to the cent.
std::optional<std::int64_t> cents_in(std::string_view cell);
/// The same value, if it is whole.
std::optional<std::int64_t> amount_in(std::string_view cell);

struct MarkedText {
    std::string_view mark;
    std::string_view rest;
};

/// Cuts off what starts an item of a list: "1.", "2 -", "a)", "[x]", or a bullet or picture of any sort.
MarkedText cut_list_mark(std::string_view text);

/// Views of one line. Any but the name may be empty.
struct LineParts {
    std::string_view lead; ///< A list mark or a first number.
    std::string_view name;
    std::string_view tail; ///< A last number, or a contact.
};

LineParts cut_line(std::string_view line);

/// "Ana" for `Ana:`, `Ana -` and `"Ana"`.
std::string_view bare_name(std::string_view name);

/// Throws an InputError unless the judge would take the name.
void check_judge_name(std::string_view name);

/// The text on one line, with one plain space between its words.
std::string single_spaced(std::string_view text);

} // namespace breath
