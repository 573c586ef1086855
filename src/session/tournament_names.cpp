#include "session/tournament_names.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "base/short_names.hpp"
#include "base/strings.hpp"
#include "base/text.hpp"

namespace breath {
namespace {

std::vector<std::string> shortest_names(const Strings& strings, const std::vector<TournamentPlayer>& players) {
    std::vector<std::string> names;
    names.reserve(players.size());
    for (const TournamentPlayer& player : players) {
        names.push_back(name_of(strings, player));
    }
    return short_names(names);
}

/// The " (2)" that `short_names` has added to the name, or nothing.
std::string added_number(const std::string& name, const std::string& shortest) {
    const std::size_t start = shortest.rfind(" (");
    const std::string ending = start != std::string::npos && shortest.ends_with(')') ? shortest.substr(start) : "";
    return name.find(ending) == std::string::npos ? ending : "";
}

} // namespace

std::string name_of(const Strings& strings, const TournamentPlayer& player) {
    return player.name.empty() ? name_or_id(strings, "cast." + player.character + ".name", player.character)
                               : player.name;
}

std::vector<std::string> full_names(const Strings& strings, const std::vector<TournamentPlayer>& players) {
    std::vector<std::string> names = shortest_names(strings, players);
    for (std::size_t index = 0; index < names.size(); ++index) {
        const std::string name = name_of(strings, players[index]);
        names[index] = name + added_number(name, names[index]);
    }
    return names;
}

std::vector<std::string> shown_names(const Strings& strings, const std::vector<TournamentPlayer>& players) {
    // "Big Tom" is better left whole than cut to "Big".
    constexpr std::size_t max_brief_length = 12;
    std::vector<std::string> names = shortest_names(strings, players);
    const std::vector<std::string> whole = full_names(strings, players);
    for (std::size_t index = 0; index < names.size(); ++index) {
        const bool brief = players[index].name.empty() || character_count(whole[index]) <= max_brief_length;
        if (brief && std::ranges::find(names, whole[index]) == names.end()) {
            names[index] = whole[index];
        }
    }
    return names;
}

std::string match_title(const Strings& strings, const Bracket& bracket, int match) {
    constexpr std::array places{"first", "second", "third"};
    constexpr std::array rounds{"final", "semi", "quarter", "of_16", "of_32", "play_in"};
    const char* name = match == Bracket::third_place ? places.at(bracket.place_after_finalists() - 1)
                                                     : rounds.at(std::bit_width(static_cast<unsigned>(match)) - 1);
    return strings(std::string{"tournament.round."} + name);
}

std::string outcome_text(const Strings& strings, Bracket::Outcome outcome) {
    constexpr std::array outcomes{"open", "played", "walkover", "forfeit"};
    return strings(std::string{"tournament.outcome."} + outcomes.at(static_cast<std::size_t>(outcome)));
}

} // namespace breath
