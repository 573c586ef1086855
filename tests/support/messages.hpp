#pragma once

#include <string>

#include "base/strings.hpp"
#include "support/catch.hpp"

namespace breath {

/// A matcher for CHECK_THAT, which the two versions of Catch2 name differently.
inline auto mentions(const std::string& text) {
#if CATCH_VERSION_MAJOR >= 3
    return Catch::Matchers::ContainsSubstring(text);
#else
    return Catch::Matchers::Contains(text);
#endif
}

/// The message in English. It is put into every language, so that an unfilled placeholder in any one fails the test.
inline std::string in_english(const Message& message) {
    for (const std::string& language : Strings::languages()) {
        const Strings strings(language);
        CHECK_FALSE(strings(message).empty());
    }
    return Strings("en")(message);
}

/// What the error thrown by `action` says in English.
template <typename Expected = InputError, typename Action>
std::string error_text_of(Action action) {
    try {
        action();
    } catch (const Expected& error) {
        return in_english(error.message());
    }
    return "no error";
}

} // namespace breath
