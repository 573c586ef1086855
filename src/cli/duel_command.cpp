#include <array>
#include <ostream>
#include <random>
#include <sstream>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/fighter_json.hpp"
#include "data/fields.hpp"
#include "data/line_reader.hpp"

namespace breath {
namespace {

/// A band as JSON and the string tables name it.
std::string band_name(Band band) {
    constexpr std::array names{"miss", "normal", "lucky", "critical"};
    return names.at(static_cast<std::size_t>(band));
}

/// Asks for the fighters. A person at a terminal is asked again after a mistake; a pipe cannot be.
class FighterPrompt {
public:
    FighterPrompt(const Invocation& call, std::ostream& prompts)
        : call_(call), prompts_(prompts), lines_(call.console.in) {}

    /// The first fighter, or the opponent of `first`.
    Fighter ask(const Fighter* first = nullptr) {
        const Strings& strings = call_.strings;
        prompts_ << strings(first ? "cli.duel.ask_second" : "cli.duel.ask_first") << '\n'
                 << strings("cli.duel.format") << '\n';
        const std::optional<Fighter> fighter = read_until_valid(first);
        if (!fighter) {
            prompts_ << '\n';
            throw InputError({first ? "cli.duel.no_second" : "cli.duel.no_first"});
        }
        prompts_ << '\n'
                 << strings(first ? "cli.duel.second_set" : "cli.duel.first_set") << '\n'
                 << strings("cli.duel.card",
                            {{"name", fighter->name}, {"energy", fighter->energy}, {"power", fighter->power}})
                 << "\n\n\n";
        return *fighter;
    }

private:
    std::optional<Fighter> read_until_valid(const Fighter* first) {
        while (true) {
            prompts_ << "$ " << std::flush;
            try {
                return read(first);
            } catch (const InputError& error) {
                if (!call_.console.input_is_terminal) {
                    throw InputError(about_line(lines_.line_number(), error.message()));
                }
                call_.console.err << call_.strings(error.message()) << '\n';
            }
        }
    }

    /// Nothing at the end of the input.
    std::optional<Fighter> read(const Fighter* first) {
        const bool typed = call_.console.input_is_terminal;
        const std::optional<std::string_view> line = typed ? lines_.next() : next_filled(lines_);
        if (!line) {
            return std::nullopt;
        }
        if (!typed) {
            prompts_ << excerpt(*line, max_line_bytes) << '\n';
        }
        Fighter fighter = parse_fighter(*line);
        if (first) {
            check_pair(*first, fighter);
        }
        return fighter;
    }

    const Invocation& call_;
    std::ostream& prompts_;
    LineReader lines_;
};

void narrate(ClassicDuel& duel, Dice& dice, const Strings& strings, std::ostream& out) {
    out << strings("cli.duel.start", {{"first", duel.fighter(0).name}, {"second", duel.fighter(1).name}}) << '\n';
    while (!duel.winner() && out) {
        const Round round = duel.play(dice.roll());
        const Message outcome{"cli.duel.band." + band_name(round.band), {{"damage", round.damage}}};
        out << "\n\n"
            << strings("cli.duel.round", {{"number", round.number},
                                          {"attacker", duel.fighter(round.attacker).name},
                                          {"defender", duel.fighter(1 - round.attacker).name},
                                          {"roll", round.roll},
                                          {"outcome", outcome},
                                          {"energy", round.energy_left}})
            << "\n\n";
    }
    if (const std::optional<int> winner = duel.winner()) {
        out << strings("cli.duel.end", {{"name", duel.fighter(*winner).name}, {"energy", duel.energy(*winner)}})
            << '\n';
    }
}

void write_duel_json(ClassicDuel& duel, Dice& dice, std::uint64_t seed, std::ostream& out) {
    JsonWriter json(out);
    json.begin_object();
    write_fighters(json, duel.fighter(0), duel.fighter(1));
    json.key("seed").integer(seed);
    json.key("rounds").begin_array();
    while (!duel.winner() && out) {
        const Round round = duel.play(dice.roll());
        json.begin_object();
        json.key("number").integer(round.number);
        json.key("attacker").integer(round.attacker);
        json.key("roll").integer(round.roll);
        json.key("band").text(band_name(round.band));
        json.key("damage").integer(round.damage);
        json.key("energy_left").integer(round.energy_left);
        json.end();
    }
    json.end();
    if (const std::optional<int> winner = duel.winner()) {
        json.key("winner").begin_object();
        json.key("index").integer(*winner);
        json.key("name").text(duel.fighter(*winner).name);
        json.key("energy").integer(duel.energy(*winner));
        json.end();
    }
    json.end();
}

void declare_duel(CommandLine& line) {
    line.add_option("--seed", "usage.value.number", "cli.duel.seed_help");
    line.add_option("--rolls", "usage.value.numbers", "cli.duel.rolls_help");
}

void run_duel(const Invocation& call) {
    const std::optional<std::uint64_t> given_seed = call.arguments.parsed("--seed", parse_seed);
    const std::uint64_t seed = given_seed ? *given_seed : std::random_device()();
    Dice dice(seed, call.arguments.parsed("--rolls", parse_rolls).value_or(std::vector<int>()));

    // With --json the standard output holds the document alone, and only a person needs the prompts.
    std::ostringstream discarded;
    std::ostream& json_prompts = call.console.input_is_terminal ? call.console.err : discarded;
    FighterPrompt prompt(call, call.json ? json_prompts : call.console.out);
    const Fighter first = prompt.ask();
    ClassicDuel duel(first, prompt.ask(&first));

    if (call.json) {
        write_duel_json(duel, dice, seed, call.console.out);
    } else {
        narrate(duel, dice, call.strings, call.console.out);
    }
}

} // namespace

Subcommand duel_command() {
    return {"duel", declare_duel, run_duel};
}

} // namespace breath
