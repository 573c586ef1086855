#include <algorithm>
#include <ostream>

#include "base/text.hpp"
#include "cli/command.hpp"
#include "cli/json_writer.hpp"
#include "data/fields.hpp"
#include "rules/energy.hpp"

namespace breath {
namespace {

/// A longer set is abbreviated: at the top level one has up to a billion numbers.
constexpr std::size_t max_listed = 100;
constexpr std::size_t listed_when_abbreviated = 10;

/// The lowest numbers of a set.
struct Listing {
    std::vector<std::int64_t> numbers;
    bool complete;
};

struct Tally {
    std::int64_t level;
    std::vector<std::int64_t> bases;
    std::uint64_t energy;
};

Listing list_multiples(std::int64_t level, std::span<const std::int64_t> bases) {
    Listing listing{lowest_multiples(level, bases, max_listed + 1), true};
    if (listing.numbers.size() > max_listed) {
        listing.numbers.resize(listed_when_abbreviated);
        listing.complete = false;
    }
    return listing;
}

std::string to_text(const Listing& listing, std::string_view separator) {
    std::vector<std::string> terms(listing.numbers.size());
    std::transform(listing.numbers.begin(), listing.numbers.end(), terms.begin(),
                   [](std::int64_t number) { return std::to_string(number); });
    if (!listing.complete) {
        terms.emplace_back("...");
    }
    return joined(terms, separator);
}

std::string to_set(const Listing& listing) {
    return std::string("{").append(to_text(listing, ", ")).append("}");
}

void explain(const Tally& tally, const Strings& strings, std::ostream& out) {
    const std::vector<Share> shares = item_shares(tally.level, tally.bases);
    for (std::size_t item = 0; item < shares.size(); ++item) {
        const Listing listing = list_multiples(tally.level, {&tally.bases[item], 1});
        std::string set = to_set(listing);
        if (!listing.complete) {
            set = strings("cli.energy.abbreviated",
                          {{"set", set}, {"count", shares[item].multiples}, {"sum", shares[item].sum}});
        }
        out << strings("cli.energy.multiples", {{"base", tally.bases[item]}, {"level", tally.level}, {"set", set}})
            << '\n';
    }
    const Listing all = list_multiples(tally.level, tally.bases);
    const std::string terms = all.numbers.size() > 1 ? to_text(all, " + ") + " = " : "";
    out << strings("cli.energy.union", {{"set", to_set(all)}}) << '\n'
        << strings("cli.energy.sum", {{"sum", terms + std::to_string(tally.energy)}}) << '\n';
}

void write_numbers(JsonWriter& json, std::string_view key, const std::vector<std::int64_t>& numbers) {
    json.key(key).begin_array();
    for (const std::int64_t number : numbers) {
        json.integer(number);
    }
    json.end();
}

void write_listing(JsonWriter& json, const Listing& listing) {
    write_numbers(json, "multiples", listing.numbers);
    json.key("complete").boolean(listing.complete);
}

void write_explanation(JsonWriter& json, const Tally& tally) {
    const std::vector<Share> shares = item_shares(tally.level, tally.bases);
    json.key("items").begin_array();
    for (std::size_t item = 0; item < shares.size(); ++item) {
        json.begin_object();
        json.key("base").integer(tally.bases[item]);
        json.key("count").integer(shares[item].multiples);
        json.key("sum").integer(shares[item].sum);
        json.key("added").integer(shares[item].added);
        write_listing(json, list_multiples(tally.level, {&tally.bases[item], 1}));
        json.end();
    }
    json.end();
    json.key("union").begin_object();
    write_listing(json, list_multiples(tally.level, tally.bases));
    json.end();
}

void write_energy_json(const Tally& tally, bool explained, std::ostream& out) {
    JsonWriter json(out);
    json.begin_object();
    json.key("level").integer(tally.level);
    write_numbers(json, "bases", tally.bases);
    json.key("energy").integer(tally.energy);
    if (explained) {
        write_explanation(json, tally);
    }
    json.end();
}

void declare_energy(CommandLine& line) {
    line.add_positional("cli.energy.level", "cli.energy.level_help");
    line.add_positional("cli.energy.base", "cli.energy.base_help", CommandLine::Times::any);
    line.add_flag("--explain", "cli.energy.explain_help");
}

void run_energy(const Invocation& call) {
    const std::vector<std::string>& words = call.arguments.positionals;
    Tally tally{parse_level(words.front()), std::vector<std::int64_t>(words.size() - 1), 0};
    check_item_count(tally.bases.size());
    std::transform(words.begin() + 1, words.end(), tally.bases.begin(), parse_base);
    tally.energy = level_energy(tally.level, tally.bases);

    if (call.json) {
        write_energy_json(tally, call.arguments.has("--explain"), call.console.out);
    } else if (call.arguments.has("--explain")) {
        explain(tally, call.strings, call.console.out);
    } else {
        call.console.out << tally.energy << '\n';
    }
}

} // namespace

Subcommand energy_command() {
    return {"energy", declare_energy, run_energy};
}

} // namespace breath
