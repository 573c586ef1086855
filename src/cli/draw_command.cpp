#include "cli/draw_command.hpp"

#include <fstream>

#include "base/files.hpp"
#include "cli/json_writer.hpp"
#include "data/draw/draw_csv.hpp"
#include "data/fields.hpp"

namespace breath {
namespace {

std::optional<int> winners_wanted(const ParsedArguments& arguments) {
    return arguments.parsed("--draw", [](std::string_view text) {
        return static_cast<int>(parse_number(text, "cli.draw.count_field", 1, max_entrants));
    });
}

/// The first `count` winners. If the draw has had fewer, it goes on.
std::vector<DrawRound> winning_rounds(const Draw& draw, int count) {
    const int most = draw.prizes_won() + static_cast<int>(draw.pool().size());
    if (count > most) {
        throw InputError{{"cli.draw.too_few", {{"count", count}, {"max", most}}}};
    }
    std::vector<DrawRound> won = draw.rounds;
    std::erase_if(won, [](const DrawRound& round) { return round.absent; });
    for (const int winner : next_winners(draw, std::max(count - draw.prizes_won(), 0))) {
        won.push_back({.drawn = winner});
    }
    won.resize(count);
    return won;
}

void print_draw_winners(const Invocation& call, const Draw& draw, int count) {
    const std::vector<DrawRound> won = winning_rounds(draw, count);
    if (!call.json) {
        for (const DrawRound& round : won) {
            call.console.out << call.strings("cli.campfire.winner", {{"name", draw.entrants[round.drawn]}}) << '\n';
        }
        return;
    }
    JsonWriter json(call.console.out);
    json.begin_object().key("entrants").integer(draw.entrants.size()).key("seed").integer(draw.seed);
    json.key("winners").begin_array();
    for (const DrawRound& round : won) {
        json.begin_object().key("index").integer(round.drawn).key("name").text(draw.entrants[round.drawn]);
        if (!round.prize.empty()) {
            json.key("prize").text(round.prize);
        }
        json.end();
    }
    json.end().end();
}

void check_draw_flags(const ParsedArguments& arguments) {
    for (const char* flag : {"--order", "--strict", "--deal", "--token-column"}) {
        if (arguments.has(flag)) {
            throw InputError{{"cli.draw.conflict", {{"flag", flag}}}};
        }
    }
    // A bad value is refused before anybody types a list.
    winners_wanted(arguments);
    arguments.parsed("--seed", parse_seed);
}

void print_draw(const Invocation& call, Draw draw) {
    if (draw.entrants.size() > max_entrants) {
        throw InputError{{"draw.too_many", {{"count", draw.entrants.size()}, {"max", max_entrants}}}};
    }
    const std::optional<std::uint64_t> given = call.arguments.parsed("--seed", parse_seed);
    draw.seed = given ? *given : random_draw_seed();
    print_draw_winners(call, draw, winners_wanted(call.arguments).value_or(1));
    if (!given && !call.json) {
        call.console.err << call.strings("cli.draw.seed", {{"seed", draw.seed}}) << '\n';
    }
}

void print_exported_draw(const Invocation& call, const Draw& told) {
    check_draw_flags(call.arguments);
    if (call.arguments.parsed("--seed", parse_seed).value_or(told.seed) != told.seed) {
        throw InputError{{"cli.draw.other_seed", {{"seed", told.seed}}}};
    }
    const Draw draw = redrawn(told);
    print_draw_winners(call, draw, winners_wanted(call.arguments).value_or(draw.prizes_won()));
    if (draw != told) {
        throw Error{{"cli.draw.differs"}};
    }
}

} // namespace

bool run_draw(const Invocation& call, const EntrantReader& read_entrants) {
    const bool asked = call.arguments.has("--draw");
    if (asked) {
        check_draw_flags(call.arguments);
    }
    const std::vector<std::string>& files = call.arguments.positionals;
    const bool from_file = !files.empty() && files.front() != "-";
    const std::filesystem::path path = from_file ? path_from_utf8(files.front()) : "";
    std::error_code unreadable;
    // A named pipe could not be opened a second time.
    if (from_file && !asked && !std::filesystem::is_regular_file(path, unreadable)) {
        return false;
    }
    std::ifstream file = from_file ? open_file(path) : std::ifstream{};
    std::istream& input = from_file ? file : call.console.in;
    const bool interactive = !from_file && call.console.input_is_terminal;
    const bool exported = !interactive && is_draw_export(input);
    if (!exported && !asked) {
        return false;
    }
    if (interactive) {
        call.console.err << call.strings("cli.draw.typing_hint") << '\n';
    }
    Draw draw;
    try {
        draw = exported ? read_draw_csv(input) : Draw{.entrants = read_entrants(input, interactive)};
    } catch (const InputError& error) {
        throw InputError{from_file ? about_file(path, error.message()) : error.message()};
    }
    exported ? print_exported_draw(call, draw) : print_draw(call, std::move(draw));
    return true;
}

} // namespace breath
