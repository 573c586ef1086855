#include "data/roster/judge_reader.hpp"

#include "base/text.hpp"
#include "data/fields.hpp"
#include "data/roster/roster_fields.hpp"

namespace breath {
namespace {

Child parse_child(std::string_view line, bool strict) {
    const auto [name, token] = split_last_word(line);
    // "Maria, 7" is a row of a table, and its comma no part of the name.
    if (name.empty() || name.back() == ',' || name.back() == ';') {
        throw InputError({"error.roster.child", {{"value", excerpt(line)}}});
    }
    if (strict) {
        check_judge_name(name);
    }
    return {parse_name(name), strict ? parse_token(token) : parse_token(in_plain_digits(token))};
}

/// The fast path for a line of printable ASCII that is exactly a name, one space and a token, as nearly all are.
/// False leaves the line to `parse_child`.
bool parse_plain_child(std::string_view line, Child& child) {
    constexpr std::size_t max_digits = 3;
    if (line.size() < max_digits) {
        return false;
    }
    // Arithmetic in place of a loop that stops: the number of digits cannot be predicted.
    int token = 0;
    int in_digits = 1;
    int weight = 1;
    std::size_t end = line.size();
    for (std::size_t place = 1; place <= max_digits; ++place, weight *= 10) {
        const int digit = line[line.size() - place] - '0';
        in_digits &= static_cast<int>(static_cast<unsigned>(digit) < 10);
        token += in_digits * digit * weight;
        end -= in_digits;
    }
    if (token < min_token || token > max_token || end < 2 || end - 1 > max_name_length || line[end - 1] != ' ') {
        return false;
    }
    const std::string_view name = line.substr(0, end - 1);
    if (name.front() == ' ' || name.back() == ' ' || name.back() == ',' || name.back() == ';') {
        return false;
    }
    child.name = name;
    child.token = token;
    return true;
}

} // namespace

bool JudgeReader::next(std::vector<Child>& circle) {
    const int count = next_count_ ? *next_count_ : read_count();
    next_count_ = count;
    if (count == 0) {
        expect_nothing_more();
        return false;
    }
    // The children of the last circle are written over, so their names need no new memory.
    circle.resize(count);
    for (int position = 1; position <= count; ++position) {
        read_child(circle[position - 1], position, count);
    }
    last_count_ = count;
    next_count_.reset();
    if (!options_.interactive) {
        next_count_ = read_count();
    }
    return true;
}

void JudgeReader::read_child(Child& child, int position, int count) {
    if (const std::string_view plain = lines_.peek_plain(); parse_plain_child(plain, child)) {
        lines_.skip(plain);
        if (options_.strict) {
            check_judge_name(child.name);
        }
        return;
    }
    const std::optional<std::string_view> line = next_filled(lines_);
    if (!line) {
        throw InputError(
            {"error.roster.missing_children", {{"count", count}, {"start", count_line_}, {"found", position - 1}}});
    }
    if (is_digits(*line)) {
        throw InputError(
            {"error.roster.early_count",
             {{"value", excerpt(*line)}, {"position", position}, {"count", count}, {"start", count_line_}}});
    }
    child = parse_child(*line, options_.strict);
}

int JudgeReader::read_count() {
    const std::optional<std::string_view> line = next_filled(lines_);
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
    return static_cast<int>(parse_number(number, "error.field.children", 0, options_.max_circle_size()));
}

void JudgeReader::expect_nothing_more() {
    if (options_.interactive) {
        return;
    }
    if (const std::optional<std::string_view> line = next_filled(lines_)) {
        throw InputError({"error.roster.after_end", {{"value", excerpt(*line)}, {"end", count_line_}}});
    }
}

} // namespace breath
