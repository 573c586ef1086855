#include "data/draw/draw_csv.hpp"

#include <algorithm>

#include "base/calendar.hpp"
#include "base/strings.hpp"
#include "base/text.hpp"
#include "data/draw/draw_columns.hpp"
#include "data/exports/csv_writer.hpp"
#include "data/exports/export_file.hpp"

namespace breath {
namespace {

struct ExportedEntrant {
    std::string& operator[](DrawColumn column) { return cells.at(static_cast<std::size_t>(column)); }

    std::vector<std::string> cells = std::vector<std::string>(draw_headings.size());
    int last_round = max_draw_rounds;
};

/// The file counts rounds from 1. With a comma or a blank between them, a spreadsheet would read one number.
void append_round(std::string& cell, int round) {
    cell.append(cell.empty() ? "" : " & ").append(std::to_string(round + 1));
}

/// "2026-12-25 15:30".
std::string timestamp_of(const DateTime& when) {
    const std::string time = std::to_string(10'000 + when.time);
    return iso_date(when.date) + " " + time.substr(1, 2) + ":" + time.substr(3);
}

} // namespace

std::string draw_csv(const DrawRecord& record, const Strings& strings) {
    const Draw& draw = record.draw;
    std::vector<ExportedEntrant> rows(draw.entrants.size());
    int first_round = 0;
    for (int entrant = 0; entrant < std::ssize(rows); ++entrant) {
        while (first_round < std::ssize(draw.rounds) && draw.rounds[first_round].entrants <= entrant) {
            ++first_round;
        }
        rows[entrant][DrawColumn::name] = text_cell(draw.entrants[entrant]);
        rows[entrant][DrawColumn::entry] = std::to_string(entrant + 1);
        append_round(rows[entrant][DrawColumn::joined], first_round);
    }
    for (int number = 0; number < std::ssize(draw.rounds); ++number) {
        const DrawRound& round = draw.rounds[number];
        ExportedEntrant& row = rows[round.drawn];
        row.last_round = number;
        row[DrawColumn::result] = strings(round.absent ? "draw.csv.absent" : "draw.csv.won");
        row[DrawColumn::prize] = text_cell(round.prize);
        append_round(row[DrawColumn::drawn], number);
        if (round.back_from > 0) {
            append_round(row[DrawColumn::back], round.back_from);
        }
    }
    std::stable_sort(rows.begin(), rows.end(), [](const ExportedEntrant& one, const ExportedEntrant& other) {
        return one.last_round < other.last_round;
    });
    rows.front()[DrawColumn::seed] = text_cell(std::to_string(draw.seed));
    rows.front()[DrawColumn::date] = timestamp_of(record.when);
    rows.front()[DrawColumn::title] = text_cell(record.title);

    CsvRows table(1);
    for (const std::string_view heading : draw_headings) {
        table.front().push_back(strings(heading));
    }
    for (const ExportedEntrant& row : rows) {
        table.push_back(row.cells);
    }
    return csv_of(table, strings);
}

std::filesystem::path export_draw(const std::filesystem::path& data_folder, const DrawRecord& record,
                                  const Strings& strings) {
    return write_export(data_folder, strings("draw.csv.file"), ".csv", draw_csv(record, strings));
}

} // namespace breath
