#include "rules/draw_show.hpp"

#include <algorithm>

#include "rules/dice.hpp"

namespace breath {
namespace {

// Small enough to count aloud, and varied enough for any seat to win.
constexpr int lowest_finalist_token = 3;
constexpr int highest_finalist_token = 10;

int left_after_wave(int size) {
    if (size > max_named_field) {
        return size / 4 < 2 * max_named_field ? max_named_field : size / 4;
    }
    return size / 3 < 2 * max_finalists ? max_finalists : size / 3;
}

} // namespace

DrawShow show_of_round(const Draw& draw, int round) {
    const int winner = draw.rounds.at(round).drawn;
    Random random{Random{Random{~draw.seed}.next() + static_cast<unsigned>(round)}.next()};
    DrawShow show{.field = draw.pool_of(round)};
    std::vector<int>& field = show.field;
    const auto size = static_cast<int>(field.size());
    for (int left = size; left > max_finalists;) {
        left = show.waves.emplace_back(left_after_wave(left));
    }

    std::erase(field, winner);
    for (int placed = 1; placed < size - 1; ++placed) {
        std::swap(field[placed], field[random.between(0, placed)]);
    }
    show.circle.resize(std::min(size, max_finalists));
    const int winning_seat = random.between(0, static_cast<int>(show.circle.size()) - 1);
    field.insert(field.begin() + winning_seat, winner);

    // A plain deal favours some seats, so the seat is chosen first and the tokens are dealt until it wins.
    do {
        for (std::size_t seat = 0; seat < show.circle.size(); ++seat) {
            show.circle[seat] = {draw.entrants[field[seat]],
                                 random.between(lowest_finalist_token, highest_finalist_token)};
        }
        show.result = play_circle(show.circle);
    } while (show.result.winner != winning_seat);
    return show;
}

} // namespace breath
