#include "party/players.hpp"

#include <algorithm>
#include <utility>

#include "journey/content.hpp"

namespace breath {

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

const std::string& look_of(const TournamentPlayer& player, const Content& content) {
    const bool is_known =
        find_id(content.heroes, player.character) != nullptr || find_id(content.foes, player.character) != nullptr;
    return is_known ? player.character : content.heroes.front().id;
}

TournamentPlayer newcomer(const std::vector<TournamentPlayer>& players, std::string name, const Content& content) {
    const auto holders = [&players](const std::string& id) {
        return std::ranges::count(players, id, &TournamentPlayer::character);
    };
    const std::vector<std::string> cast = all_characters(content);
    return {std::move(name), *std::ranges::min_element(cast, {}, holders)};
}

std::optional<std::vector<TournamentPlayer>> with_names(std::vector<TournamentPlayer> players,
                                                        const std::vector<std::string>& names, const Content& content) {
    std::erase_if(players, [](const TournamentPlayer& player) { return player.name.empty(); });
    if (std::ssize(players) + std::ssize(names) > max_players) {
        return std::nullopt;
    }
    for (const std::string& name : names) {
        players.push_back(newcomer(players, name, content));
    }
    while (std::ssize(players) < min_players) {
        players.push_back(newcomer(players, {}, content));
    }
    return players;
}

} // namespace breath
