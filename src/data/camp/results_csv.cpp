#include "data/camp/results_csv.hpp"

#include "base/strings.hpp"
#include "data/exports/csv_writer.hpp"

namespace breath {

std::string results_csv(const Playlist& playlist, const Strings& strings) {
    CsvRows rows{
        {strings("camp.csv.group"), strings("camp.csv.order"), strings("camp.csv.name"), strings("camp.csv.result"),
         strings(playlist.shuffles_seats ? "camp.csv.drawn_seat" : "camp.csv.seat"), strings("camp.csv.token")}};
    for (const Circle& circle : playlist.circles) {
        const CircleResult result = play_circle(circle.children());
        for (std::size_t order = 0; order < circle.campers.size(); ++order) {
            const bool won = order == result.counts.size();
            const int seat = won ? result.winner : result.counts[order].out;
            const Child& child = circle.campers[seat].child;
            rows.push_back({text_cell(circle.name), std::to_string(order + 1), text_cell(child.name),
                            strings(won ? "camp.csv.won" : "camp.csv.out"), std::to_string(seat + 1),
                            std::to_string(child.token)});
        }
    }
    return csv_of(rows, strings);
}

} // namespace breath
