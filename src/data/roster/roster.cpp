#include "data/roster/roster.hpp"

#include <sstream>

#include "base/files.hpp"
#include "data/roster/roster_reader.hpp"
#include "data/workbook/workbook.hpp"

namespace breath {
namespace {

constexpr int highest_dealt_token = 20;

Roster read_all_groups(std::string_view bytes, const RosterOptions& options) {
    if (bytes.size() > max_roster_bytes && !is_zip(bytes)) {
        throw InputError({"error.roster.too_large", {{"max", max_roster_bytes}}});
    }
    std::istringstream text{std::string(bytes)};
    RosterReader reader(text, options);
    Roster roster;
    for (Group group; reader.next(group);) {
        roster.groups.push_back(group);
    }
    roster.has_tokens = reader.has_tokens();
    if (roster.groups.empty()) {
        throw InputError({"error.roster.empty"});
    }
    return roster;
}

} // namespace

Roster parse_roster(std::string_view bytes, std::optional<Encoding> encoding) {
    return read_all_groups(bytes, {.names_alone = true, .encoding = encoding});
}

Roster read_roster_file(const std::filesystem::path& path, RosterOptions options) {
    const std::string bytes = read_file(path, max_workbook_bytes);
    if (options.note) {
        options.note = [&path, note = options.note](const Message& cause) { note(about_file(path, cause)); };
    }
    try {
        return read_all_groups(bytes, options);
    } catch (const InputError& error) {
        throw InputError(about_file(path, error.message()));
    }
}

void deal_tokens(std::vector<Child>& children, Random& random) {
    for (Child& child : children) {
        child.token = random.between(min_token, highest_dealt_token);
    }
}

} // namespace breath
