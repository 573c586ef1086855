#include "session/player_session.hpp"

#include <random>

namespace breath {

PlayerSession::PlayerSession(const DataFolder& folder, const Content& content, Notices& notices, const Strings& strings,
                             std::optional<std::uint64_t> seed, const std::vector<int>& rolls)
    : journey(folder, content), campfire(folder, notices, strings), draws(folder, notices, strings, seed),
      tournament(folder, notices), duel(default_duel(strings)), dice(seed ? *seed : std::random_device{}(), rolls),
      dealer(seed ? ~*seed : std::random_device{}()) {}

} // namespace breath
