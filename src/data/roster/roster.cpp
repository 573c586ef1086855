#include "data/roster/roster.hpp"

#include <sstream>

#include "base/files.hpp"
#include "data/roster/roster_reader.hpp"

namespace breath {
namespace {

constexpr int highest_dealt_token = 20;

} // namespace

Roster parse_roster(std::string_view bytes, std::optional<Encoding> encoding) {
    if (bytes.size() > max_roster_bytes) {
        throw InputError({"error.roster.too_large", {{"max", max_roster_bytes}}});
    }
    std::istringstream text{std::string(bytes)};
    RosterReader reader(text, {.names_alone = true, .encoding = encoding});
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

Roster read_roster_file(const std::filesystem::path& path, std::optional<Encoding> encoding) {
    const std::string bytes = read_file(path, max_roster_bytes);
    try {
        return parse_roster(bytes, encoding);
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
