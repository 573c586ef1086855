#include "cli/draw_command.hpp"

#include <algorithm>

#include "cli/json_writer.hpp"
#include "data/draw/draw_record.hpp"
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

} // namespace

void check_draw_flags(const ParsedArguments& arguments) {
    for (const char* flag : {"--order", "--strict", "--deal", "--token-column"}) {
        if (arguments.has(flag)) {
            throw InputError{{"cli.draw.conflict", {{"flag", flag}}}};
        }
    }
    winners_wanted(arguments);
    arguments.parsed("--seed", parse_seed);
}

void print_draw(const Invocation& call, std::vector<std::string> entrants) {
    const std::optional<std::uint64_t> given = call.arguments.parsed("--seed", parse_seed);
    const Draw draw{.seed = given ? *given : random_draw_seed(), .entrants = std::move(entrants)};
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
    if (const auto [worked_out, named] = std::ranges::mismatch(draw.rounds, told.rounds); named != told.rounds.end()) {
        throw Error{{"cli.draw.differs",
                     {{"seed", draw.seed},
                      {"name", draw.entrants[worked_out->drawn]},
                      {"other", draw.entrants[named->drawn]}}}};
    }
    print_draw_winners(call, draw, winners_wanted(call.arguments).value_or(draw.prizes_won()));
}

} // namespace breath
