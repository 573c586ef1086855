#include <cerrno>
#include <fstream>
#include <ostream>
#include <sstream>

#include "base/files.hpp"
#include "cli/command.hpp"
#include "cli/content_option.hpp"
#include "cli/interrupt.hpp"
#include "cli/json_writer.hpp"
#include "cli/run_log_json.hpp"
#include "data/content/ids.hpp"
#include "data/content/tier_flag.hpp"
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
    line.add_option("--tier", "usage.value.number", "cli.simulate.tier");
    line.add_option("--challenge", "usage.value.id", "cli.simulate.challenge");
    line.add_option("--family", "usage.value.id", "cli.simulate.family");
    line.add_option("--habit", "usage.value.name", "cli.simulate.habit");
    line.add_option("--log", "usage.value.file", "cli.simulate.log");
    declare_content_option(line);
}

/// A name, and for some habits a colon and an order, as in "trail:elite,embers".
Habit parse_habit(std::string_view text, const Content& content) {
    const std::size_t colon = std::min(text.find(':'), text.size());
    Habit habit{
        static_cast<Habit::Kind>(parse_choice(text.substr(0, colon), {habit_names.begin(), habit_names.end()}))};
    std::istringstream order{std::string{text.substr(std::min(colon + 1, text.size()))}};
    for (std::string name; std::getline(order, name, ',');) {
        habit.order.emplace_back(habit.kind == Habit::Kind::campfire
                                     ? std::string_view{parse_id(name, content.children)->id}
                                     : good_names.at(parse_choice(name, {good_names.begin(), good_names.end()})));
    }
    return habit;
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
    const auto family = [&](std::string_view text) { return parse_id(text, content.families); };
    const auto habit = [&](std::string_view text) { return parse_habit(text, content); };
    const auto challenge = [&](std::string_view text) {
        const Challenge* rule_of_day = find_id(content.daily_rules, text);
        return rule_of_day != nullptr ? rule_of_day : parse_id(text, content.challenges);
    };
    const int tier = read_tier(arguments, content);
    const Difficulty& usual = tier > 0 ? content.hardest_difficulty() : content.default_difficulty();
    SimulationSetup setup{.bot = arguments.parsed("--bot", bot).value_or(BotKind::planner),
                          .runs = arguments.parsed("--runs", runs).value_or(default_runs),
                          .seed = arguments.parsed("--seed", parse_seed).value_or(1),
                          .hero = arguments.parsed("--hero", hero).value_or(nullptr),
                          .difficulty = arguments.parsed("--difficulty", difficulty).value_or(&usual),
                          .tier = tier,
                          .challenge = arguments.parsed("--challenge", challenge).value_or(nullptr),
                          .family = arguments.parsed("--family", family).value_or(nullptr),
                          .habit = arguments.parsed("--habit", habit)};
    if (setup.bot != BotKind::planner && (setup.family != nullptr || setup.habit)) {
        throw InputError{{"cli.simulate.planner_only"}};
    }
    return setup;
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
    json.key("tier").integer(setup.tier);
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

SimulationResult simulate_with_log(const Content& content, SimulationSetup setup, const std::filesystem::path& file) {
    std::ofstream out{file, std::ios::binary};
    const auto check = [&] {
        if (!out.flush()) {
            throw write_error(file, {errno, std::generic_category()});
        }
    };
    check();
    setup.on_run = [&](const Run& run, const RunLog& log) {
        write_run_log(out, run, log);
        check();
    };
    return simulate(content, setup);
}

/// Shows how far it is at a terminal, and stops at Ctrl+C.
SimulationResult simulate_watched(const Invocation& call, const Content& content, SimulationSetup setup) {
    const InterruptWatch watch;
    setup.on_progress = [&, runs = setup.runs](int played) {
        const bool goes_on = !InterruptWatch::is_interrupted();
        if (call.console.err_is_terminal) {
            call.console.err << '\r' << call.strings("cli.simulate.progress", {{"played", played}, {"runs", runs}})
                             << (goes_on && played < runs ? "" : "\n") << std::flush;
        }
        return goes_on;
    };
    const std::optional<std::filesystem::path> log = call.arguments.parsed("--log", path_from_utf8);
    return log ? simulate_with_log(content, setup, *log) : simulate(content, setup);
}

void write_simulate_text(const Invocation& call, const SimulationSetup& setup, const SimulationResult& result) {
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

void run_simulate(const Invocation& call) {
    const Content content = chosen_content(call);
    const SimulationSetup setup = read_setup(call.arguments, content);
    const SimulationResult result = simulate_watched(call, content, setup);
    if (call.json) {
        write_simulate_json(call.console.out, setup, result);
    } else {
        write_simulate_text(call, setup, result);
    }
    if (result.runs < setup.runs) {
        throw Error{{"cli.simulate.interrupted", {{"played", result.runs}, {"runs", setup.runs}}}};
    }
}

} // namespace

Subcommand simulate_command() {
    return {"simulate", declare_simulate, run_simulate};
}

} // namespace breath
