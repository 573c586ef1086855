#include "base/strings.hpp"

#include <algorithm>
#include <mutex>
#include <optional>
#include <set>
#include <stdexcept>

#include <toml++/toml.h>

#include "base/embedded.hpp"
#include "base/text.hpp"

namespace breath {
namespace {

void collect(const toml::table& table, const std::string& prefix, Patterns& patterns) {
    for (const auto& [name, node] : table) {
        const std::string key = prefix + std::string(name.str());
        if (const toml::table* nested = node.as_table()) {
            collect(*nested, key + ".", patterns);
        } else if (!node.is_string()) {
            throw std::logic_error("string " + key + " is not text");
        } else if (!patterns.emplace(key, node.as_string()->get()).second) {
            throw std::logic_error("string " + key + " is defined twice");
        }
    }
}

std::optional<std::string_view> language_of(const EmbeddedFile& file) {
    constexpr std::string_view tables = "strings/";
    return file.folder.starts_with(tables) ? std::optional{file.folder.substr(tables.size())} : std::nullopt;
}

toml::table parse(const EmbeddedFile& file) {
    try {
        return toml::parse(file.contents);
    } catch (const toml::parse_error& error) {
        throw std::logic_error("assets/" + std::string(file.folder) + "/" + std::string(file.name) + ":" +
                               std::to_string(error.source().begin.line) + ": " + std::string(error.description()));
    }
}

Patterns read_tables(std::string_view language) {
    Patterns patterns;
    for (const EmbeddedFile& file : embedded_files()) {
        if (language_of(file) == language) {
            collect(parse(file), "", patterns);
        }
    }
    if (patterns.empty()) {
        throw std::logic_error("no strings for the language " + std::string{language});
    }
    return patterns;
}

/// Saves are checked on another thread, which asks for the languages.
class CurrentOverlay {
public:
    static std::shared_ptr<const StringTables> get() {
        const std::scoped_lock lock{mutex};
        return current;
    }

    static void set(std::shared_ptr<const StringTables> tables) {
        const std::scoped_lock lock{mutex};
        current = std::move(tables);
    }

private:
    static inline std::mutex mutex;
    static inline std::shared_ptr<const StringTables> current;
};

} // namespace

const Patterns& built_in_patterns(std::string_view language) {
    // Reading a language takes milliseconds, so each is read once.
    static std::mutex mutex;
    static StringTables read;
    const std::scoped_lock lock{mutex};
    const auto found = read.find(language);
    return (found != read.end() ? found : read.emplace(language, read_tables(language)).first)->second;
}

std::vector<std::string> built_in_languages() {
    std::vector<std::string> codes;
    for (const EmbeddedFile& file : embedded_files()) {
        if (const auto language = language_of(file); language && (codes.empty() || codes.back() != language)) {
            codes.emplace_back(*language);
        }
    }
    return codes;
}

bool is_built_in_language(std::string_view code) {
    return std::ranges::any_of(embedded_files(),
                               [code](const EmbeddedFile& file) { return language_of(file) == code; });
}

StringOverlay::StringOverlay(StringTables tables) {
    CurrentOverlay::set(tables.empty() ? nullptr : std::make_shared<const StringTables>(std::move(tables)));
}

StringOverlay::~StringOverlay() {
    CurrentOverlay::set(nullptr);
}

Strings::Strings(std::string_view language) : language_(language), overlay_(CurrentOverlay::get()) {
    if (!overlay_) {
        layers_ = {&built_in_patterns(language)};
        return;
    }
    const auto add_overlay_of = [this](std::string_view code) {
        if (const auto found = overlay_->find(code); found != overlay_->end()) {
            layers_.push_back(&found->second);
        }
    };
    add_overlay_of(language);
    if (layers_.empty() || is_built_in_language(language)) {
        layers_.push_back(&built_in_patterns(language));
        add_overlay_of("en");
    } else {
        add_overlay_of("en");
        layers_.push_back(&built_in_patterns("en"));
    }
    for (const auto& table : *overlay_) {
        layers_.push_back(&table.second);
    }
}

std::string Strings::operator()(const Message& message) const {
    return (*this)(message.key, message.arguments);
}

std::string Strings::operator()(std::string_view key, const std::vector<Argument>& arguments) const {
    // Only the pattern is scanned, so braces in a player's name stay as they are.
    std::string_view rest = pattern(key);
    std::string text;
    for (auto open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
        const auto close = rest.find('}', open);
        const std::string_view name = rest.substr(open + 1, close - open - 1);
        const auto argument =
            std::find_if(arguments.begin(), arguments.end(), [&](const Argument& given) { return given.name == name; });
        if (close == std::string_view::npos || argument == arguments.end()) {
            throw std::logic_error("string " + std::string(key) + " has nothing to fill {" + std::string(name) + "}");
        }
        text += rest.substr(0, open);
        if (const auto* literal = std::get_if<std::string>(&argument->value)) {
            text += *literal;
        } else {
            text += (*this)(*std::get<std::shared_ptr<const Message>>(argument->value));
        }
        rest.remove_prefix(close + 1);
    }
    text += rest;
    return text;
}

bool Strings::has(std::string_view key) const {
    return find(key) != nullptr;
}

std::vector<std::string> Strings::keys() const {
    std::set<std::string> all;
    for (const Patterns* layer : layers_) {
        for (const auto& entry : *layer) {
            all.insert(entry.first);
        }
    }
    return {all.begin(), all.end()};
}

const std::string& Strings::pattern(std::string_view key) const {
    const std::string* found = find(key);
    if (found == nullptr) {
        throw std::logic_error("no string " + std::string(key) + " in the language " + language_);
    }
    return *found;
}

std::vector<std::string> Strings::languages() {
    std::vector<std::string> codes = built_in_languages();
    if (const std::shared_ptr<const StringTables> overlay = CurrentOverlay::get()) {
        for (const auto& [code, lines] : *overlay) {
            if (lines.contains("game.language") && !std::ranges::binary_search(codes, code)) {
                codes.insert(std::ranges::upper_bound(codes, code), code);
            }
        }
    }
    return codes;
}

const std::string* Strings::find(std::string_view key) const {
    for (const Patterns* layer : layers_) {
        if (const auto found = layer->find(key); found != layer->end()) {
            return &found->second;
        }
    }
    return nullptr;
}

std::string name_or_id(const Strings& say, const std::string& key, const std::string& id) {
    return say.has(key) ? say(key) : excerpt(id);
}

} // namespace breath
