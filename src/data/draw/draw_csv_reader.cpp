#include <algorithm>
#include <istream>
#include <map>

#include "base/strings.hpp"
#include "data/draw/draw_columns.hpp"
#include "data/draw/draw_csv.hpp"
#include "data/exports/csv_writer.hpp"
#include "data/fields.hpp"
#include "data/roster/csv.hpp"
#include "data/roster/roster_lines.hpp"

namespace breath {
namespace {

/// The language whose headings for the seed and the rounds are both in that line.
std::optional<Strings> language_of_draw_header(std::string_view line) {
    // Most lists are ruled out by their separators, without reading the string tables.
    const auto separators =
        std::count_if(line.begin(), line.end(), [](char byte) { return byte == ',' || byte == ';' || byte == '\t'; });
    if (separators < static_cast<int>(DrawColumn::back)) {
        return std::nullopt;
    }
    for (const std::string& language : Strings::languages()) {
        const Strings strings{language};
        const auto has = [&](const char* key) { return line.find(strings(key)) != std::string_view::npos; };
        if (has("draw.csv.seed") && has("draw.csv.joined")) {
            return strings;
        }
    }
    return std::nullopt;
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
        for (const std::string_view key : std::span{draw_headings}.first(static_cast<int>(DrawColumn::seed) + 1)) {
            const auto found = std::find(header.cells.begin(), header.cells.end(), strings_(key));
            if (found == header.cells.end()) {
                throw InputError{{"error.draws.no_column", {{"name", strings_(key)}}}};
            }
            columns_.push_back(found - header.cells.begin());
        }
    }

    void add(const SheetRow& row) {
        const int entrant = number_in(cell(row, DrawColumn::entry), DrawColumn::entry, max_entrants);
        const int first_round = number_in(cell(row, DrawColumn::joined), DrawColumn::joined, max_draw_rounds + 1);
        expect_of_export(entries_.emplace(entrant, Entry{parse_name(cell(row, DrawColumn::name)), first_round}).second);
        if (const std::string seed = cell(row, DrawColumn::seed); !seed.empty()) {
            expect_of_export(!seed_ || seed_ == parse_seed(seed));
            seed_ = parse_seed(seed);
        }
        const std::vector<int> drawn = rounds_in(row, DrawColumn::drawn);
        const std::vector<int> back = rounds_in(row, DrawColumn::back);
        const bool won = cell(row, DrawColumn::result) != strings_("draw.csv.absent");
        for (std::size_t time = 0; time < drawn.size(); ++time) {
            const DrawRound round{.drawn = entrant,
                                  .prize = parse_name(cell(row, DrawColumn::prize)),
                                  .absent = !won || time + 1 < drawn.size(),
                                  .back_from = time < back.size() ? back[time] : 0};
            expect_of_export(rounds_.emplace(drawn[time], round).second);
        }
    }

    Draw draw() const {
        expect_of_export(seed_ && !rounds_.empty());
        Draw draw{.seed = seed_.value_or(0)};
        std::vector<int> first_rounds;
        for (const auto& [entrant, entry] : entries_) {
            expect_of_export(entrant == std::ssize(draw.entrants));
            draw.entrants.push_back(entry.name);
            first_rounds.push_back(entry.first_round);
        }
        expect_of_export(std::is_sorted(first_rounds.begin(), first_rounds.end()));
        for (const auto& [number, round] : rounds_) {
            expect_of_export(number == std::ssize(draw.rounds));
            draw.rounds.emplace_back(round).entrants = static_cast<int>(
                std::upper_bound(first_rounds.begin(), first_rounds.end(), number) - first_rounds.begin());
        }
        try {
            redrawn(draw);
        } catch (const std::invalid_argument&) {
            expect_of_export(false);
        }
        return draw;
    }

private:
    struct Entry {
        std::string name;
        int first_round;
    };

    std::string cell(const SheetRow& row, DrawColumn column) const {
        return unguarded(row.cell(columns_.at(static_cast<std::size_t>(column))));
    }

    /// The file counts from 1, and the result from 0.
    static int number_in(std::string_view text, DrawColumn column, int max) {
        return static_cast<int>(parse_number(text, draw_headings.at(static_cast<std::size_t>(column)), 1, max)) - 1;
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

bool is_draw_export(std::istream& input) {
    constexpr std::streamsize max_header_bytes = 256;
    input.peek();
    std::streambuf& bytes = *input.rdbuf();
    // Only what is in the buffer can be put back.
    std::string start(std::clamp<std::streamsize>(bytes.in_avail(), 0, max_header_bytes), '\0');
    std::generate(start.begin(), start.end(), [&] { return static_cast<char>(bytes.sbumpc()); });
    std::for_each(start.begin(), start.end(), [&](char /*byte*/) { bytes.sungetc(); });
    return is_draw_header(start.substr(0, start.find_first_of("\r\n")));
}

Draw read_draw_csv(std::istream& input) {
    RosterLines lines{input, {}};
    std::optional<DrawExportReader> reader;
    char separator = ',';
    try {
        while (const std::optional<std::string_view> line = next_filled(lines)) {
            const std::string whole = std::string{*line} + '\n';
            SheetText text{whole, lines.line_number()};
            if (!reader) {
                const std::optional<Strings> strings = language_of_draw_header(whole);
                expect_of_export(strings.has_value());
                separator = whole.at(whole.find_first_of(",;\t"));
                reader.emplace(take_row(text, separator).value(), strings.value());
            } else if (const std::optional<SheetRow> row = take_row(text, separator)) {
                reader->add(*row);
            }
        }
    } catch (const InputError& error) {
        throw InputError{about_line(lines.line_number(), error.message())};
    }
    expect_of_export(reader.has_value());
    return reader.value().draw();
}

} // namespace breath
