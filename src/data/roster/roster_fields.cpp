#include "data/roster/roster_fields.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "base/message.hpp"
#include "base/text.hpp"
#include "base/text_folding.hpp"
#include "data/roster/roster_options.hpp"

namespace breath {
namespace {

bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

struct Scientific {
    std::string_view digits;
    std::size_t exponent = 0;
};

/// Knows only the spreadsheets' "E+01": "3E2" may be a class.
Scientific split_exponent(std::string_view text) {
    const std::size_t mark = std::min(text.find("E+0"), text.find("e+0"));
    if (mark == std::string_view::npos || mark + 4 != text.size() || !is_digit(text.back())) {
        return {text};
    }
    return {text.substr(0, mark), static_cast<std::size_t>(text.back() - '0')};
}

/// The bytes of the list marks that start the text.
std::size_t mark_length(std::string_view bytes) {
    const std::u32string text = decode_utf8(bytes);
    const auto is_at = [&](std::size_t place, std::u32string_view any) {
        return place < text.size() && any.find(text[place]) != std::u32string_view::npos;
    };
    constexpr std::u32string_view digits = U"0123456789";
    std::size_t end = 0;
    while (end < text.size()) {
        const bool opens = is_at(end, U"[(#");
        const std::size_t start = end + (opens ? 1 : 0);
        std::size_t after = std::min(text.find_first_not_of(digits, start), text.size());
        const bool is_numbered = after > start;
        if (!is_numbered && (opens ? is_at(start, U" xX✓✔")
                                   : is_at(start, U"abcdefghijklmnopqrstuvwxyz") && is_at(start + 1, U").") &&
                                         (start + 2 == text.size() || is_at(start + 2, U" \t")))) {
            ++after;
        }
        after += is_numbered && is_at(after, U" ") ? 1 : 0;
        if (after > end && is_at(after, U".)]-–—:\uFE0F\u20E3") && (is_numbered || !is_at(end, U"#")) &&
            !is_at(after + 1, digits)) {
            end = after + 1;
        } else if (is_numbered && is_at(end, U"#")) {
            end = after;
        } else if (text[end] < 0x80 ? is_at(end, U" \t-*+>~.") : !is_letter(text[end]) && !is_at(end, U"“‘’«¿¡")) {
            ++end;
        } else {
            break;
        }
    }
    return encode_utf8(text.substr(0, end)).size();
}

} // namespace

bool is_digits(std::string_view text) {
    return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

bool is_number(std::string_view text) {
    if (text.starts_with('-') || text.starts_with('+')) {
        text.remove_prefix(1);
    }
    text = split_exponent(text).digits;
    return !text.empty() && is_digit(text.front()) && is_digit(text.back()) &&
           text.find_first_not_of("0123456789.,") == std::string_view::npos;
}

std::string in_plain_digits(std::string_view text) {
    constexpr std::size_t thousands_digits = 3;
    if (!is_number(text)) {
        return std::string(text);
    }
    const auto [digits, exponent] = split_exponent(text);
    const std::size_t mark = std::min(digits.find_first_of(".,"), digits.size());
    std::string decimals(digits.substr(std::min(mark + 1, digits.size())));
    if (digits == text && decimals.size() == thousands_digits) {
        return std::string(text);
    }
    decimals.append(exponent, '0');
    const bool is_whole = decimals.find_first_not_of('0', exponent) == std::string::npos;
    return is_whole ? std::string(digits.substr(0, mark)).append(decimals, 0, exponent) : std::string(text);
}

bool is_token(std::string_view text) {
    const int token = whole_number(text).value_or(0);
    return token >= min_token && token <= max_token;
}

std::optional<int> whole_number(std::string_view text) {
    constexpr std::size_t max_digits = 9;
    const std::string digits = in_plain_digits(text);
    return is_digits(digits) && digits.size() <= max_digits ? std::optional(std::stoi(digits)) : std::nullopt;
}

bool is_year(std::string_view text) {
    return text.size() == 4 && is_digits(text) && (text.starts_with("19") || text.starts_with("20"));
}

bool has_letter(std::string_view text) {
    return std::ranges::any_of(decode_utf8(text), is_letter);
}

bool is_contact(std::string_view text) {
    constexpr std::ptrdiff_t min_digits = 6;
    const std::size_t at = text.find('@', 1);
    const auto digits = std::ranges::count_if(text, is_digit);
    return (at != std::string_view::npos && text.find('.', at) != std::string_view::npos) ||
           text.find("://") != std::string_view::npos ||
           (digits >= min_digits && 2 * digits > std::ssize(text) && text.find("E+0") == std::string_view::npos);
}

bool is_text(std::string_view cell) {
    const bool is_tick = cell == "x" || cell == "X" || cell == "o" || cell == "TRUE" || cell == "FALSE";
    return !is_tick && !is_contact(cell) && !is_number(cell) && has_letter(cell.substr(mark_length(cell)));
}

bool is_in_capitals(std::string_view text) {
    return upper_case(text) == text && upper_case(folded(text)) != folded(text);
}

bool is_error_value(std::string_view cell) {
    const bool ends_as_one = cell.ends_with('!') || cell.ends_with('?') || cell.starts_with("#N/");
    return cell.starts_with('#') && ends_as_one && cell.find(' ') == std::string_view::npos && is_in_capitals(cell);
}

std::optional<std::int64_t> cents_in(std::string_view cell) {
    std::string digits = in_plain_digits(cell.substr(cell.find('$') + 1));
    const std::size_t mark = digits.find_last_of(".,");
    const std::size_t decimals = mark == std::string::npos ? 0 : digits.size() - mark - 1;
    const bool has_words = has_letter(digits);
    std::erase_if(digits, std::not_fn(is_digit));
    const std::optional<std::int64_t> number = whole_number(digits);
    // Three digits after the mark are thousands.
    constexpr std::array<std::int64_t, 4> cents_a_digit{100, 10, 1, 100};
    return has_words || !number || decimals > 3 ? std::nullopt : std::optional(*number * cents_a_digit.at(decimals));
}

std::optional<std::int64_t> amount_in(std::string_view cell) {
    const std::optional<std::int64_t> cents = cents_in(cell);
    return cents && *cents % 100 == 0 ? std::optional(*cents / 100) : std::nullopt;
}

MarkedText cut_list_mark(std::string_view text) {
    const std::size_t length = mark_length(text);
    std::string_view rest = text.substr(length);
    const bool is_emphasised = text.starts_with('*') && text.ends_with('*') && !text.starts_with("* ");
    if (length == 0 || is_emphasised || (!rest.empty() && !has_letter(rest))) {
        return {{}, text};
    }
    if (text[length - 1] == '*' && rest.ends_with('*')) {
        rest = rest.substr(0, rest.find_last_not_of('*') + 1);
    }
    return {trimmed(text.substr(0, length)), rest};
}

LineParts cut_line(std::string_view line) {
    auto [lead, name] = cut_list_mark(line);
    if (const std::string_view first = name.substr(0, name.find_first_of(" \t"));
        lead.empty() && first != name && is_number(first)) {
        lead = first;
        name = trimmed(name.substr(first.size()));
    }
    std::string_view words = name;
    while (!words.empty() && !is_text(split_last_word(words).word)) {
        words = split_last_word(words).before;
    }
    const auto [before, last] = split_last_word(name);
    if (const std::string_view rest = trimmed(name.substr(words.size())); !words.empty() && is_contact(rest)) {
        return {lead, words, rest};
    }
    return !words.empty() && is_number(last) ? LineParts{lead, before, last} : LineParts{lead, name};
}

std::string_view bare_name(std::string_view name) {
    for (const std::string_view dash : {":", " -", " –", " —"}) {
        name = name.ends_with(dash) ? trimmed(name.substr(0, name.size() - dash.size())) : name;
    }
    const bool quoted = name.size() > 2 && name.front() == '"' && name.find('"', 1) == name.size() - 1;
    return quoted ? trimmed(name.substr(1, name.size() - 2)) : name;
}

void check_judge_name(std::string_view name) {
    const auto is_allowed = [](char byte) {
        return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_';
    };
    if (name.size() > judge_max_name_length || !std::all_of(name.begin(), name.end(), is_allowed)) {
        throw InputError({"error.roster.strict_name", {{"value", excerpt(name)}, {"max", judge_max_name_length}}});
    }
}

std::string single_spaced(std::string_view text) {
    std::u32string characters;
    for (const char32_t character : decode_utf8(text)) {
        if (std::u32string_view(U" \u00A0\t\r\n").find(character) == std::u32string_view::npos) {
            characters += character;
        } else if (!characters.ends_with(U' ')) {
            characters += U' ';
        }
    }
    return encode_utf8(characters);
}

} // namespace breath
