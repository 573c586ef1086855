#include "party/players.hpp"

#include <utility>

#include "rules/require.hpp"

namespace breath {
namespace {

auto find_by_character(std::vector<TournamentPlayer>& players, const std::string& character) {
    return std::find_if(players.begin(), players.end(),
                        [&](const TournamentPlayer& player) { return player.character == character; });
}

} // namespace

std::vector<std::string> all_characters(const Content& content) {
    std::vector<std::string> cast;
    cast.reserve(content.heroes.size() + content.foes.size());
    for (const Hero& hero : content.heroes) {
        cast.push_back(hero.id);
    }
    for (const bool bosses : {false, true}) {
        for (const Foe& foe : content.foes) {
            if (foe.boss == bosses) {
                cast.push_back(foe.id);
            }
        }
    }
    return cast;
}

void enlist(std::vector<TournamentPlayer>& players, std::string name, const Content& content) {
    const std::vector<std::string> cast = all_characters(content);
    const auto free = std::find_if(cast.begin(), cast.end(), [&](const std::string& id) {
        return find_by_character(players, id) == players.end();
    });
    require(std::ssize(players) < max_players && free != cast.end(), "the tournament is full");
    players.push_back({std::move(name), *free});
}

void set_character(std::vector<TournamentPlayer>& players, int player, const std::string& character) {
    if (const auto holder = find_by_character(players, character); holder != players.end()) {
        std::swap(holder->character, players.at(player).character);
    } else {
        players.at(player).character = character;
    }
}

std::optional<std::vector<TournamentPlayer>> with_names(std::vector<TournamentPlayer> players,
                                                        const std::vector<std::string>& names, const Content& content) {
    std::erase_if(players, [](const TournamentPlayer& player) { return player.name.empty(); });
    if (std::ssize(players) + std::ssize(names) > max_players) {
        return std::nullopt;
    }
    for (const std::string& name : names) {
        enlist(players, name, content);
    }
    while (std::ssize(players) < min_players) {
        enlist(players, {}, content);
    }
    return players;
}

} // namespace breath
