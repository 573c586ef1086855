#include "game/text_pattern.hpp"

#include <stdexcept>

namespace breath {
namespace {

std::string without_spaces(std::string_view text) {
    std::string rest{text};
    std::erase_if(rest, [](char byte) { return byte == ' ' || byte == '\n'; });
    return rest;
}

/// Fills each placeholder that has no argument with `any_text`.
std::string with_wildcards(const Strings& strings, const Message& message) {
    const std::string& line = strings.pattern(message.key);
    std::vector<Argument> arguments;
    for (const Argument& given : message.arguments) {
        // A misspelt name would otherwise match anything.
        if (line.find('{' + given.name + '}') == std::string::npos) {
            throw std::logic_error{message.key + " has no {" + given.name + "}"};
        }
        const auto* nested = std::get_if<std::shared_ptr<const Message>>(&given.value);
        arguments.push_back(nested != nullptr ? Argument{given.name, with_wildcards(strings, **nested)} : given);
    }
    for (std::size_t open = line.find('{'); open != std::string::npos; open = line.find('{', open + 1)) {
        arguments.emplace_back(line.substr(open + 1, line.find('}', open) - open - 1), any_text);
    }
    return strings(message.key, arguments);
}

bool matches_wildcards(std::string_view pattern, std::string_view text) {
    const std::size_t first = pattern.find(any_text);
    if (first == std::string_view::npos) {
        return text == pattern;
    }
    if (!text.starts_with(pattern.substr(0, first))) {
        return false;
    }
    text.remove_prefix(first);
    pattern.remove_prefix(first + 1);
    for (std::size_t next = pattern.find(any_text); next != std::string_view::npos; next = pattern.find(any_text)) {
        const std::size_t found = text.find(pattern.substr(0, next));
        if (found == std::string_view::npos) {
            return false;
        }
        text.remove_prefix(found + next);
        pattern.remove_prefix(next + 1);
    }
    return text.ends_with(pattern);
}

} // namespace

TextPattern::TextPattern(const Strings& strings, const Message& message)
    : pattern_(without_spaces(with_wildcards(strings, message))) {}

bool TextPattern::matches(std::string_view text) const {
    return matches_wildcards(pattern_, without_spaces(text));
}

bool TextPattern::occurs_in(std::string_view text) const {
    return matches_wildcards(std::string{any_text}.append(pattern_).append(any_text), without_spaces(text));
}

} // namespace breath
