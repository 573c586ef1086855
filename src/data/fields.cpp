#include "data/fields.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

#include "base/message.hpp"
#include "base/strings.hpp"
#include "base/text.hpp"
#include "rules/circle.hpp"
#include "rules/energy.hpp"

namespace breath {
namespace {

bool is_printable_ascii(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](char byte) { return byte >= ' ' && byte <= '~'; });
}

std::string parse_unicode_name(std::string_view text) {
    if (!is_valid_utf8(text)) {
        throw InputError({"error.name.encoding", {{"value", excerpt(text)}}});
    }
    const std::u32string characters = decode_utf8(text);
    if (std::any_of(characters.begin(), characters.end(), is_control)) {
        throw InputError({"error.name.control", {{"value", excerpt(text)}}});
    }
    return composed(text);
}

std::vector<std::string_view> split_at_commas(std::string_view text) {
    std::vector<std::string_view> parts;
    for (auto comma = text.find(','); comma != std::string_view::npos; comma = text.find(',')) {
        parts.push_back(text.substr(0, comma));
        text.remove_prefix(comma + 1);
    }
    parts.push_back(text);
    return parts;
}

/// Even one that is not allowed, such as -5 or 1.5.
bool looks_like_number(std::string_view word) {
    return word.find_first_of("0123456789") != std::string_view::npos &&
           word.find_first_not_of("0123456789+-.,") == std::string_view::npos;
}

} // namespace

std::string parse_name(std::string_view text) {
    text = trimmed(text);
    if (text.empty()) {
        throw InputError({"error.name.empty"});
    }
    // Most names are plain ASCII, and a long roster is read much faster for not decoding them.
    std::string name = is_printable_ascii(text) ? std::string(text) : parse_unicode_name(text);
    if (name.size() > max_name_length && character_count(name) > max_name_length) {
        throw InputError({"error.name.too_long",
                          {{"value", excerpt(name)}, {"length", character_count(name)}, {"max", max_name_length}}});
    }
    return name;
}

std::uint64_t parse_number(std::string_view text, std::string_view field_key, std::uint64_t low, std::uint64_t high) {
    text = trimmed(text);
    const auto error = [&](const char* key) {
        return InputError(
            {key, {{"field", Message{std::string(field_key)}}, {"value", excerpt(text)}, {"min", low}, {"max", high}}});
    };
    if (text.empty()) {
        throw error("error.number.empty");
    }
    const bool negative = text.front() == '-';
    const char* const digits = text.data() + (negative || text.front() == '+' ? 1 : 0);
    const char* const end = text.data() + text.size();
    std::uint64_t number = 0;
    const auto [stop, failure] = std::from_chars(digits, end, number);
    if (stop != end || failure == std::errc::invalid_argument) {
        throw error("error.number.malformed");
    }
    if (failure == std::errc::result_out_of_range || (negative && number > 0) || number < low || number > high) {
        throw error("error.number.out_of_range");
    }
    return number;
}

std::size_t parse_choice(std::string_view text, const std::vector<std::string>& choices) {
    const auto found = std::find(choices.begin(), choices.end(), trimmed(text));
    if (found == choices.end()) {
        throw InputError(no_such_choice(text, choices));
    }
    return found - choices.begin();
}

Message no_such_choice(std::string_view text, const std::vector<std::string>& choices) {
    return {"error.choice", {{"value", excerpt(text)}, {"choices", joined(choices, ", ")}}};
}

int parse_energy(std::string_view text) {
    return static_cast<int>(parse_number(text, "error.field.energy", min_energy, max_energy));
}

int parse_power(std::string_view text) {
    return static_cast<int>(parse_number(text, "error.field.power", 0, max_power));
}

int parse_token(std::string_view text) {
    return static_cast<int>(parse_number(text, "error.field.token", min_token, max_token));
}

std::int64_t parse_level(std::string_view text) {
    return static_cast<std::int64_t>(parse_number(text, "error.field.level", 0, max_level));
}

std::int64_t parse_base(std::string_view text) {
    constexpr std::int64_t max_base = std::numeric_limits<std::int64_t>::max();
    return static_cast<std::int64_t>(parse_number(text, "error.field.base", 0, max_base));
}

std::uint64_t parse_seed(std::string_view text) {
    return parse_number(text, "error.field.seed", 0, std::numeric_limits<std::uint64_t>::max());
}

std::vector<std::int64_t> parse_bases(std::string_view text) {
    std::vector<std::int64_t> bases;
    if (!trimmed(text).empty()) {
        for (const std::string_view part : split_at_commas(text)) {
            bases.push_back(parse_base(part));
        }
    }
    check_item_count(bases.size());
    return bases;
}

void check_item_count(std::size_t count) {
    if (count > max_items) {
        throw InputError({"error.too_many_items", {{"count", count}, {"max", max_items}}});
    }
}

std::vector<int> parse_rolls(std::string_view text) {
    std::vector<int> rolls;
    for (const std::string_view part : split_at_commas(text)) {
        rolls.push_back(static_cast<int>(parse_number(part, "error.field.roll", 0, max_roll)));
    }
    return rolls;
}

std::string parse_language(std::string_view text) {
    text = trimmed(text);
    const std::string wanted = upper_case(text.substr(0, text.find_first_of("-_")));
    const std::vector<std::string> languages = Strings::languages();
    for (const std::string& language : languages) {
        if (upper_case(language) == wanted) {
            return language;
        }
    }
    throw InputError({"error.language", {{"value", excerpt(text)}, {"languages", joined(languages, ", ")}}});
}

Fighter parse_fighter(std::string_view text) {
    const LastWord power = split_last_word(text);
    const LastWord energy = split_last_word(power.before);
    if (energy.before.empty()) {
        throw InputError({"error.fighter.format", {{"value", excerpt(trimmed(text))}}});
    }
    return {parse_name(energy.before), parse_energy(energy.word), parse_power(power.word)};
}

bool ends_in_figures(std::string_view text) {
    const LastWord power = split_last_word(text);
    return looks_like_number(power.word) && looks_like_number(split_last_word(power.before).word);
}

void check_pair(const Fighter& first, const Fighter& second) {
    if (!can_finish(first, second)) {
        throw InputError(
            {"error.fighter.harmless", {{"first", first.name}, {"second", second.name}, {"min", min_harmful_power}}});
    }
}

} // namespace breath
