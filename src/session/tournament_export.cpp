#include "session/tournament_export.hpp"

#include <algorithm>
#include <iterator>

#include "base/strings.hpp"
#include "data/exports/csv_writer.hpp"
#include "data/exports/export_file.hpp"
#include "party/standings.hpp"
#include "session/tournament_names.hpp"

namespace breath {
namespace {

std::string_view status_key_of(const Bracket& bracket, int player) {
    if (bracket.has_withdrawn(player)) {
        return "tournament.status.withdrawn";
    }
    if (bracket.at(Bracket::champion) == player) {
        return "tournament.round.first";
    }
    return bracket.is_still_in(player) ? "tournament.status.in" : "tournament.status.out";
}

CsvRows player_rows(const Bracket& bracket, const std::vector<std::string>& names, const Strings& strings) {
    std::vector<Standing> table = standings(bracket);
    for (const bool withdrawn : {false, true}) {
        for (int player = 0; player < bracket.players(); ++player) {
            if (bracket.has_withdrawn(player) == withdrawn && (withdrawn || bracket.next())) {
                table.push_back({.player = player});
            }
        }
    }
    CsvRows rows{{strings("tournament.csv.place"), strings("tournament.csv.name"), strings("tournament.csv.reached"),
                  strings("tournament.csv.status")}};
    for (const auto& [player, place] : table) {
        const std::string status = place == 0 ? strings(status_key_of(bracket, player)) : "";
        rows.push_back({place == 0 ? "" : std::to_string(place), text_cell(names.at(player)),
                        match_title(strings, bracket, std::max(bracket.reached(player) / 2, Bracket::champion)),
                        status});
    }
    return rows;
}

CsvRows match_rows(const Tournament& tournament, const Bracket& bracket, const std::vector<std::string>& names,
                   const Strings& strings) {
    const auto cell = [&names](std::optional<int> player) { return player ? text_cell(names.at(*player)) : ""; };
    CsvRows rows{{strings("tournament.csv.round"), strings("tournament.csv.first"), strings("tournament.csv.second"),
                  strings("tournament.csv.winner"), strings("tournament.csv.result")}};
    for (const int match : bracket.schedule()) {
        const auto [upper, lower] = bracket.rivals(match);
        rows.push_back({match_title(strings, bracket, match), cell(upper), cell(lower), cell(bracket.at(match)),
                        outcome_text(strings, bracket.outcome(match))});
    }
    for (const AnnulledResult& result : tournament.annulled) {
        const std::string winner = text_cell(name_of(strings, result.winner));
        rows.push_back({match_title(strings, bracket, result.match), winner, text_cell(name_of(strings, result.loser)),
                        winner, strings("tournament.csv.undone")});
    }
    return rows;
}

} // namespace

std::string tournament_csv(const Tournament& tournament, const Strings& strings) {
    const Bracket bracket = tournament.bracket();
    const std::vector<std::string> names = full_names(strings, tournament.players());
    CsvRows rows = player_rows(bracket, names, strings);
    rows.emplace_back();
    std::ranges::move(match_rows(tournament, bracket, names, strings), std::back_inserter(rows));
    return csv_of(rows, strings);
}

std::filesystem::path export_tournament(const std::filesystem::path& data_folder, const Tournament& tournament,
                                        const Strings& strings) {
    return write_export(data_folder, strings("tournament.csv.file"), ".csv", tournament_csv(tournament, strings));
}

} // namespace breath
