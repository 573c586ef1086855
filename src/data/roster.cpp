#include "data/roster.hpp"

#include <algorithm>
#include <sstream>

#include "base/files.hpp"
#include "base/text.hpp"
#include "data/fields.hpp"

namespace breath {
namespace {

bool is_digits(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](char byte) { return byte >= '0' && byte <= '9'; });
}

bool is_judge_name(std::string_view name) {
    return name.size() <= judge_max_name_length && std::all_of(name.begin(), name.end(), [](char byte) {
               return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') || byte == '_';
           });
}

Child parse_child(std::string_view line, bool strict) {
    const auto [name, token] = split_last_word(line);
    // "Maria, 7" is a row of a table, and its comma no part of the name.
    if (name.empty() || name.back() == ',' || name.back() == ';') {
        throw InputError({"error.roster.child", {{"value", excerpt(line)}}});
    }
    if (strict && !is_judge_name(name)) {
        throw InputError({"error.roster.strict_name", {{"value", excerpt(name)}, {"max", judge_max_name_length}}});
    }
    return {parse_name(name), parse_token(token)};
}

} // namespace

RosterReader::RosterReader(std::istream& input, RosterOptions options) : lines_(input), options_(options) {}

bool RosterReader::next(std::vector<Child>& circle) {
    try {
        return read_circle(circle);
    } catch (const InputError& error) {
        throw InputError(about_line(lines_.line_number(), error.message()));
    }
}

bool RosterReader::read_circle(std::vector<Child>& circle) {
    const int count = next_count_ ? *next_count_ : read_count();
    next_count_ = count;
    if (count == 0) {
        expect_nothing_more();
        return false;
    }
    circle.clear();
    for (int position = 1; position <= count; ++position) {
        const std::optional<std::string_view> line = lines_.next_filled();
        if (!line) {
            throw InputError({"error.roster.missing_children",
                              {{"count", count}, {"start", count_line_}, {"found", circle.size()}}});
        }
        if (is_digits(*line)) {
            throw InputError(
                {"error.roster.early_count",
                 {{"value", excerpt(*line)}, {"position", position}, {"count", count}, {"start", count_line_}}});
        }
        circle.push_back(parse_child(*line, options_.strict));
    }
    last_count_ = count;
    next_count_.reset();
    if (!options_.interactive) {
        next_count_ = read_count();
    }
    return true;
}

int RosterReader::read_count() {
    const std::optional<std::string_view> line = lines_.next_filled();
    if (!line) {
        return 0;
    }
    const auto [name, number] = split_last_word(*line);
    if (!name.empty() && last_count_ > 0 && is_digits(number)) {
        throw InputError(
            {"error.roster.extra_child", {{"value", excerpt(*line)}, {"count", last_count_}, {"start", count_line_}}});
    }
    if (!name.empty() || number.find_first_of("0123456789") == std::string_view::npos) {
        throw InputError({"error.roster.count", {{"value", excerpt(*line)}}});
    }
    count_line_ = lines_.line_number();
    const int limit = options_.strict ? judge_max_children : max_children;
    return static_cast<int>(parse_number(number, "error.field.children", 0, limit));
}

void RosterReader::expect_nothing_more() {
    if (options_.interactive) {
        return;
    }
    if (const std::optional<std::string_view> line = lines_.next_filled()) {
        throw InputError({"error.roster.after_end", {{"value", excerpt(*line)}, {"end", count_line_}}});
    }
}

std::vector<std::vector<Child>> load_roster(const std::filesystem::path& path) {
    std::istringstream text(read_file(path, max_roster_bytes));
    std::vector<std::vector<Child>> circles;
    try {
        RosterReader reader(text);
        for (std::vector<Child> circle; reader.next(circle);) {
            circles.push_back(circle);
        }
    } catch (const InputError& error) {
        throw InputError(about_file(path, error.message()));
    }
    if (circles.empty()) {
        throw InputError(about_file(path, {"error.roster.empty"}));
    }
    return circles;
}

} // namespace breath
