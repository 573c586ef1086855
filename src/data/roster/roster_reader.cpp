#include "data/roster/roster_reader.hpp"

#include <algorithm>

#include "data/fields.hpp"
#include "data/roster/header.hpp"
#include "data/roster/roster_fields.hpp"
#include "data/roster/table_groups.hpp"

namespace breath {
namespace {

/// Adds the current line number to an InputError that `read` throws.
template <typename Read>
auto with_line_number(const RosterLines& lines, Read read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw InputError(about_line(std::max<std::int64_t>(lines.line_number(), 1), error.message()));
    }
}

} // namespace

RosterReader::RosterReader(std::istream& input, const RosterOptions& options)
    : options_(options), lines_(input, options), judge_(lines_, options) {}

bool RosterReader::has_counts() {
    if (!has_counts_) {
        const std::optional<std::string_view> first = with_line_number(lines_, [&] { return next_filled(lines_); });
        has_counts_ = !first || (is_number(*first) && !is_year_above_header(*first));
        lines_.put_back();
    }
    return *has_counts_;
}

/// A number too large for a count is a title if a header follows, and is refused as a count if not.
bool RosterReader::is_year_above_header(std::string_view number) {
    const std::int64_t line = lines_.line_number();
    try {
        parse_number(number, "error.field.children", 0, options_.max_circle_size());
        return false;
    } catch (const InputError& error) {
        constexpr std::size_t year_digits = 4;
        if (number.size() == year_digits && is_digits(number) && !options_.interactive) {
            const auto below = with_line_number(lines_, [&] { return next_filled(lines_); });
            if (below && find_header({std::string(*below) + '\n', lines_.line_number()}, std::nullopt)) {
                return true;
            }
        }
        throw InputError(about_line(line, error.message()));
    }
}

bool RosterReader::next(Group& group) {
    if (has_counts()) {
        return with_line_number(lines_, [&] { return judge_.next(group.children); });
    }
    if (!list_) {
        list_ = read_list();
    }
    if (next_group_ == list_->groups.size()) {
        return false;
    }
    group = std::move(list_->groups[next_group_++]);
    return true;
}

Roster RosterReader::read_list() {
    const std::int64_t first_line = lines_.line_number();
    std::string text;
    with_line_number(lines_, [&] {
        while (const std::optional<std::string_view> line = lines_.next()) {
            if (text.size() + line->size() > max_roster_bytes) {
                throw InputError({"error.roster.too_large", {{"max", max_roster_bytes}}});
            }
            text.append(*line) += '\n';
        }
    });
    return groups_of(find_table({text, first_line}), options_);
}

} // namespace breath
