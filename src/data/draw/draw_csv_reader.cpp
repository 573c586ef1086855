#include <algorithm>
#include <map>
#include <span>

#include "base/strings.hpp"
#include "base/text_folding.hpp"
#include "data/draw/draw_columns.hpp"
#include "data/draw/draw_csv.hpp"
#include "data/exports/csv_writer.hpp"
#include "data/fields.hpp"
#include "data/roster/roster_fields.hpp"

namespace breath {
namespace {

/// The date and the title play no part in a draw.
constexpr auto needed_draw_headings = std::span{draw_headings}.first(static_cast<std::size_t>(DrawColumn::seed) + 1);
/// An ordinary list may have a name, a result and a prize.
constexpr int min_draw_headings = 4;
/// Somebody may have put a title above the header.
constexpr std::size_t max_rows_to_draw_header = 20;

/// The language that has the most of those headings, which are joined by commas, if it has enough.
std::optional<Strings> language_of_draw_header(std::string_view line) {
    if (std::ranges::count(line, ',') + 1 < min_draw_headings) {
        return std::nullopt;
    }
    const std::string cells = ',' + folded(line) + ',';
    const auto headings_in = [&cells](const std::string& language) {
        const Strings strings{language};
        return std::ranges::count_if(needed_draw_headings, [&](std::string_view key) {
            return cells.find(',' + folded(strings(key)) + ',') != std::string::npos;
        });
    };
    const std::string best = std::ranges::max(Strings::languages(), {}, headings_in);
    return headings_in(best) >= min_draw_headings ? std::optional{Strings{best}} : std::nullopt;
}

void expect_of_export(bool holds) {
    if (!holds) {
        throw InputError{{"error.draws.broken"}};
    }
}

/// Collects an export's rows, and puts the draw together from them.
class DrawExportReader {
public:
    DrawExportReader(const SheetRow& header, Strings strings) : strings_(std::move(strings)) {
        for (const std::string_view key : needed_draw_headings) {
            const auto found = std::ranges::find(header.cells, folded(strings_(key)), folded);
            if (found == header.cells.end()) {
                throw InputError{{"error.draws.no_column", {{"name", strings_(key)}}}};
            }
            columns_.push_back(found - header.cells.begin());
        }
    }

    Draw read(std::span<const SheetRow> rows) {
        for (const SheetRow& row : rows) {
            try {
                add(row);
            } catch (const InputError& error) {
                throw InputError{row.about(error.message())};
            }
        }
        return draw();
    }

private:
    struct Entry {
        std::string name;
        int first_round;
    };

    void add(const SheetRow& row) {
        const int entrant = number_in(cell(row, DrawColumn::entry), DrawColumn::entry, max_entrants);
        const int first_round = number_in(cell(row, DrawColumn::joined), DrawColumn::joined, max_draw_rounds + 1);
        expect_of_export(entries_.emplace(entrant, Entry{parse_name(cell(row, DrawColumn::name)), first_round}).second);
        if (const std::string seed = in_plain_digits(cell(row, DrawColumn::seed)); !seed.empty()) {
            expect_of_export(!seed_ || seed_ == parse_seed(seed));
            seed_ = parse_seed(seed);
        }
        const std::vector<int> drawn = rounds_in(row, DrawColumn::drawn);
        const std::vector<int> back = rounds_in(row, DrawColumn::back);
        const std::string result = folded(cell(row, DrawColumn::result));
        const bool won = result == folded(strings_("draw.csv.won"));
        expect_of_export(drawn.empty() != (won || result == folded(strings_("draw.csv.absent"))));
        for (std::size_t time = 0; time < drawn.size(); ++time) {
            const DrawRound round{.drawn = entrant,
                                  .prize = parse_name(cell(row, DrawColumn::prize)),
                                  .absent = !won || time + 1 < drawn.size(),
                                  .back_from = time < back.size() ? back[time] : 0};
            expect_of_export(rounds_.emplace(drawn[time], round).second);
        }
    }

    Draw draw() const {
        if (!seed_) {
            throw InputError{{"error.draws.no_seed"}};
        }
        Draw draw{.seed = *seed_};
        std::vector<int> first_rounds;
        for (const auto& [entrant, entry] : entries_) {
            expect_of_export(entrant == std::ssize(draw.entrants));
            draw.entrants.push_back(entry.name);
            first_rounds.push_back(entry.first_round);
        }
        expect_of_export(!rounds_.empty() && std::ranges::is_sorted(first_rounds));
        for (const auto& [number, round] : rounds_) {
            expect_of_export(number == std::ssize(draw.rounds));
            draw.rounds.emplace_back(round).entrants =
                static_cast<int>(std::ranges::upper_bound(first_rounds, number) - first_rounds.begin());
        }
        try {
            redrawn(draw);
        } catch (const std::invalid_argument&) {
            expect_of_export(false);
        }
        return draw;
    }

    std::string cell(const SheetRow& row, DrawColumn column) const {
        return unguarded(row.cell(columns_.at(static_cast<std::size_t>(column))));
    }

    /// The file counts from 1, and the result from 0.
    static int number_in(std::string_view text, DrawColumn column, int max) {
        const std::string_view field = draw_headings.at(static_cast<std::size_t>(column));
        return static_cast<int>(parse_number(in_plain_digits(text), field, 1, max)) - 1;
    }

    std::vector<int> rounds_in(const SheetRow& row, DrawColumn column) const {
        const std::string text = cell(row, column);
        std::vector<int> rounds;
        for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
            end = std::min(text.find('&', start), text.size());
            rounds.push_back(number_in(text.substr(start, end - start), column, max_draw_rounds + 1));
        }
        return rounds;
    }

    Strings strings_;
    std::vector<std::size_t> columns_;
    std::map<int, Entry> entries_;
    std::map<int, DrawRound> rounds_;
    std::optional<std::uint64_t> seed_;
};

} // namespace

bool is_draw_header(std::string_view line) {
    return language_of_draw_header(line).has_value();
}

std::optional<Draw> read_draw_export(const std::vector<ListSheet>& sheets) {
    for (const ListSheet& sheet : sheets) {
        for (std::size_t row = 0; row < std::min(sheet.rows.size(), max_rows_to_draw_header); ++row) {
            if (const std::optional<Strings> strings = language_of_draw_header(sheet.rows[row].text(","))) {
                return DrawExportReader{sheet.rows[row], *strings}.read(std::span{sheet.rows}.subspan(row + 1));
            }
        }
    }
    return std::nullopt;
}

} // namespace breath
