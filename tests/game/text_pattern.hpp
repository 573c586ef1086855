#pragma once

#include "base/strings.hpp"

namespace breath {

/// Stands for any text, as an argument of a pattern's message.
inline constexpr std::string_view any_text = "\x01";

/// Recognises a line of the string tables by its key, so that no test needs to know its wording.
/// A placeholder that is given no argument matches any text. Spaces and line breaks are ignored, as wrapping moves
/// them.
class TextPattern {
public:
    TextPattern(const Strings& strings, const Message& message);

    bool matches(std::string_view text) const;
    bool occurs_in(std::string_view text) const;

private:
    std::string pattern_;
};

} // namespace breath
