#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/message.hpp"

namespace breath {

/// Lines by their keys, with the placeholders unfilled.
using Patterns = std::map<std::string, std::string, std::less<>>;
/// By language.
using StringTables = std::map<std::string, Patterns, std::less<>>;

/// The tables of assets/strings/LANGUAGE, which are built into the program.
const Patterns& built_in_patterns(std::string_view language);
std::vector<std::string> built_in_languages();
bool is_built_in_language(std::string_view code);

/// While it exists, each new `Strings` has these lines over the built-in ones. A language among them that has a
/// `game.language` is one of `Strings::languages()`. There may be only one overlay at a time.
class StringOverlay {
public:
    explicit StringOverlay(StringTables tables);
    ~StringOverlay();
    StringOverlay(const StringOverlay&) = delete;
    StringOverlay& operator=(const StringOverlay&) = delete;
};

/// Every text of one language. A line that it lacks is taken from English, or else from any language that has it.
///
/// Nested TOML tables give dotted keys. An unknown language, a missing key and a `{placeholder}` with no argument are
/// the programmer's mistakes, and throw std::logic_error.
class Strings {
public:
    explicit Strings(std::string_view language);

    std::string operator()(const Message& message) const;
    std::string operator()(std::string_view key, const std::vector<Argument>& arguments = {}) const;

    const std::string& language() const { return language_; }
    bool has(std::string_view key) const;
    std::vector<std::string> keys() const;

    /// The text as written in its table, with the placeholders unfilled.
    const std::string& pattern(std::string_view key) const;

    /// The codes of all languages, in alphabetical order.
    static std::vector<std::string> languages();

private:
    const std::string* find(std::string_view key) const;

    std::string language_;
    std::shared_ptr<const StringTables> overlay_;
    /// In the order in which they are searched.
    std::vector<const Patterns*> layers_;
};

/// The name with that key, or the raw id if there is none, as when its mod is off.
std::string name_or_id(const Strings& say, const std::string& key, const std::string& id);

} // namespace breath
