#include <ostream>

#include "cli/command.hpp"
#include "cli/content_option.hpp"
#include "cli/json_writer.hpp"
#include "data/content/ids.hpp"
#include "data/fields.hpp"
#include "journey/bots/simulation.hpp"

namespace breath {
namespace {

constexpr int default_runs = 100;
constexpr int max_runs = 100'000;

void declare_simulate(CommandLine& line) {
    line.add_option("--bot", "usage.value.name", "cli.simulate.bot");
    line.add_option("--runs", "usage.value.number", "cli.simulate.runs");
    line.add_option("--seed", "usage.value.number", "cli.simulate.seed");
    line.add_option("--hero", "usage.value.id", "cli.simulate.hero");
    line.add_option("--difficulty", "usage.value.id", "cli.simulate.difficulty");
    declare_content_option(line);
}

SimulationSetup read_setup(const ParsedArguments& arguments, const Content& content) {
    const auto bot = [](std::string_view text) {
        return static_cast<BotKind>(parse_choice(text, {bot_names.begin(), bot_names.end()}));
    };
    const auto runs = [](std::string_view text) {
        return static_cast<int>(parse_number(text, "error.field.runs", 1, max_runs));
    };
    const auto hero = [&](std::string_view text) { return parse_id(text, content.heroes); };
    const auto difficulty = [&](std::string_view text) { return parse_id(text, content.difficulties); };
    return {.bot = arguments.parsed("--bot", bot).value_or(BotKind::planner),
            .runs = arguments.parsed("--runs", runs).value_or(default_runs),
            .seed = arguments.parsed("--seed", parse_seed).value_or(1),
            .hero = arguments.parsed("--hero", hero).value_or(nullptr),
            .difficulty = arguments.parsed("--difficulty", difficulty).value_or(&content.default_difficulty())};
}

template <typename Entry>
void write_rates(JsonWriter& json, const std::map<const Entry*, Rate>& rates, std::string_view chances,
                 std::string_view times) {
    json.begin_array();
    for (const auto& [entry, rate] : rates) {
        json.begin_object().key("id").text(entry->id).key(chances).integer(rate.chances);
        json.key(times).integer(rate.times).end();
    }
    json.end();
}

void write_simulate_json(std::ostream& out, const SimulationSetup& setup, const SimulationResult& result) {
    JsonWriter json(out);
    json.begin_object().key("bot").text(name_of(setup.bot, bot_names));
    json.key("difficulty").text(setup.difficulty->id).key("seed").integer(setup.seed);
    json.key("runs").integer(result.runs).key("wins").integer(result.wins);
    json.key("median_duel_rounds").integer(result.median_duel_rounds);
    json.key("longest_duel_rounds").integer(result.longest_duel_rounds);
    json.key("lost_at_level").begin_array();
    for (const int lost : result.lost_at) {
        json.integer(lost);
    }
    json.end();
    write_rates(json.key("heroes"), result.heroes, "runs", "wins");
    write_rates(json.key("foes"), result.foes, "duels", "wins");
    write_rates(json.key("items"), result.items, "offered", "kept");
    json.end();
}

void run_simulate(const Invocation& call) {
    const Content content = chosen_content(call.arguments);
    const SimulationSetup setup = read_setup(call.arguments, content);
    const SimulationResult result = simulate(content, setup);
    if (call.json) {
        write_simulate_json(call.console.out, setup, result);
        return;
    }
    const auto print_wins = [&](const std::string& name, const Rate& rate) {
        const int percent = (200 * rate.times + rate.chances) / (2 * rate.chances);
        call.console.out << call.strings(
                                "cli.simulate.wins",
                                {{"name", name}, {"wins", rate.times}, {"runs", rate.chances}, {"percent", percent}})
                         << '\n';
    };
    print_wins(name_of(setup.bot, bot_names), {result.runs, result.wins});
    for (const auto& [hero, rate] : result.heroes) {
        print_wins("  " + hero->id, rate);
    }
    call.console.out << call.strings("cli.simulate.rounds",
                                     {{"median", result.median_duel_rounds}, {"longest", result.longest_duel_rounds}})
                     << '\n';
}

} // namespace

Subcommand simulate_command() {
    return {"simulate", declare_simulate, run_simulate};
}

} // namespace breath
