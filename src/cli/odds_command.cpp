#include <ostream>

#include <fmt/format.h>

#include "cli/command.hpp"
#include "cli/fighter_json.hpp"
#include "data/fields.hpp"
#include "rules/odds.hpp"

namespace breath {
namespace {

void declare_odds(CommandLine& line) {
    line.add_positional("cli.odds.first", "cli.odds.first_help");
    line.add_positional("cli.odds.second", "cli.odds.second_help");
}

Fighter fighter_at(const Invocation& call, std::size_t position, std::string_view label_key) {
    try {
        return parse_fighter(call.arguments.positionals[position]);
    } catch (const InputError& error) {
        throw about_flag(call.strings(label_key), error);
    }
}

void run_odds(const Invocation& call) {
    const Fighter first = fighter_at(call, 0, "cli.odds.first");
    const Fighter second = fighter_at(call, 1, "cli.odds.second");
    check_pair(first, second);
    const std::string chance = fmt::format("{:.9f}", duel_odds(first, second));
    if (!call.json) {
        call.console.out << chance << '\n';
        return;
    }
    JsonWriter json(call.console.out);
    json.begin_object();
    write_fighters(json, first, second);
    json.key("first_wins").literal(chance);
    json.end();
}

} // namespace

Subcommand odds_command() {
    return {"odds", declare_odds, run_odds};
}

} // namespace breath
