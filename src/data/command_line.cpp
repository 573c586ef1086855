#include "data/command_line.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "data/fields.hpp"

namespace breath {
namespace {

constexpr std::size_t help_columns = 80;

/// Breaks `text` at spaces, for a block that starts `indent` columns in.
std::string wrapped(std::string_view text, std::size_t indent) {
    std::string block;
    std::size_t column = indent;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find(' '));
        text.remove_prefix(std::min(text.size(), word.size() + 1));
        if (column > indent && column + 1 + character_count(word) > help_columns) {
            block.append("\n").append(indent, ' ');
            column = indent;
        } else if (column > indent) {
            block += ' ';
            ++column;
        }
        block += word;
        column += character_count(word);
    }
    return block + '\n';
}

} // namespace

InputError about_flag(std::string_view flag, const InputError& error) {
    return InputError({"error.about", {{"subject", flag}, {"cause", error.message()}}});
}

std::optional<std::string> find_language(std::span<const std::string> arguments) {
    constexpr std::string_view joined_form = "--lang=";
    std::optional<std::string> language;
    for (std::size_t index = 0; index < arguments.size() && arguments[index] != "--"; ++index) {
        try {
            if (arguments[index].starts_with(joined_form)) {
                language = parse_language(arguments[index].substr(joined_form.size()));
            } else if (arguments[index] == "--lang" && index + 1 < arguments.size()) {
                language = parse_language(arguments[++index]);
            }
        } catch (const InputError&) {
            continue; // CommandLine::parse reports it.
        }
    }
    return language;
}

bool ParsedArguments::has(std::string_view name) const {
    return options.find(name) != options.end();
}

std::optional<std::string> ParsedArguments::value(std::string_view name) const {
    return has(name) ? std::optional(values(name).back()) : std::nullopt;
}

std::vector<std::string> ParsedArguments::values(std::string_view name) const {
    return has(name) ? options.find(name)->second : std::vector<std::string>();
}

CommandLine::CommandLine(std::string program, std::string summary_key)
    : program_(std::move(program)),
      summary_key_(std::move(summary_key)), options_{{"--lang", "usage.value.language", "usage.lang"},
                                                     {"--help", "", "usage.help", Times::any},
                                                     {"--version", "", "usage.version", Times::any}} {}

void CommandLine::add_flag(std::string name, std::string help_key) {
    declare({std::move(name), "", std::move(help_key), Times::any});
}

void CommandLine::add_option(std::string name, std::string value_key, std::string help_key) {
    declare({std::move(name), std::move(value_key), std::move(help_key), Times::at_most_once});
}

void CommandLine::add_repeatable_option(std::string name, std::string value_key, std::string help_key) {
    declare({std::move(name), std::move(value_key), std::move(help_key), Times::any});
}

void CommandLine::add_positional(std::string value_key, std::string help_key, Times times) {
    positionals_.push_back({"", std::move(value_key), std::move(help_key), times});
}

ParsedArguments CommandLine::parse(std::span<const std::string> arguments) const {
    ParsedArguments parsed = split(arguments);
    for (const Parameter& option : options_) {
        if (option.times != Times::any && parsed.values(option.name).size() > 1) {
            throw usage_error({"error.usage.repeated", {{"name", option.name}}});
        }
    }
    parsed.parsed("--lang", parse_language);
    if (!parsed.has("--help") && !parsed.has("--version")) {
        check_positionals(parsed.positionals);
    }
    return parsed;
}

std::string CommandLine::help(const Strings& strings) const {
    std::string synopsis = strings("usage.synopsis", {{"program", program_}});
    std::vector<std::pair<std::string, std::string>> argument_rows;
    for (const Parameter& positional : positionals_) {
        const std::string term = strings(positional.value_key) + (positional.times == Times::any ? "..." : "");
        const bool required = positional.times == Times::once;
        synopsis.append(required ? " " : " [").append(term).append(required ? "" : "]");
        argument_rows.emplace_back(term, strings(positional.help_key));
    }
    const std::vector<Argument> facts{{"languages", joined(Strings::languages(), ", ")}};
    std::vector<std::pair<std::string, std::string>> option_rows;
    for (const Parameter& option : options_) {
        const std::string term = option.value_key.empty() ? option.name : option.name + ' ' + strings(option.value_key);
        option_rows.emplace_back(term, strings(option.help_key, facts));
    }
    return wrapped(strings(summary_key_), 0) + '\n' + synopsis + '\n' +
           help_section(strings("usage.arguments"), argument_rows) +
           help_section(strings("usage.options"), option_rows);
}

/// The options that every program has stay last, which is where the help lists them.
void CommandLine::declare(Parameter option) {
    const auto is_first_common = [](const Parameter& known) { return known.name == "--lang"; };
    options_.insert(std::find_if(options_.begin(), options_.end(), is_first_common), std::move(option));
}

void CommandLine::check_positionals(const std::vector<std::string>& given) const {
    if (given.size() < positionals_.size() && positionals_[given.size()].times == Times::once) {
        throw usage_error(
            {"error.usage.missing_positional", {{"name", Message{positionals_[given.size()].value_key}}}});
    }
    const bool open_ended = !positionals_.empty() && positionals_.back().times == Times::any;
    if (given.size() > positionals_.size() && !open_ended) {
        throw usage_error({"error.usage.extra_positional", {{"value", excerpt(given[positionals_.size()])}}});
    }
}

InputError CommandLine::usage_error(Message cause) const {
    return InputError({"error.usage.with_hint", {{"cause", std::move(cause)}, {"program", program_}}});
}

std::string help_section(std::string_view title, const std::vector<std::pair<std::string, std::string>>& rows) {
    if (rows.empty()) {
        return {};
    }
    constexpr std::string_view gap = "  ";
    std::size_t term_width = 0;
    for (const auto& row : rows) {
        term_width = std::max(term_width, character_count(row.first));
    }
    std::string section = std::string("\n").append(title).append(":\n");
    for (const auto& [term, description] : rows) {
        section.append(gap).append(term).append(term_width - character_count(term), ' ').append(gap);
        section += wrapped(description, term_width + 2 * gap.size());
    }
    return section;
}

} // namespace breath
