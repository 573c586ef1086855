#include <fstream>
#include <functional>
#include <random>
#include <sstream>

#include "base/files.hpp"
#include "cli/command.hpp"
#include "cli/draw_command.hpp"
#include "cli/json_writer.hpp"
#include "data/fields.hpp"
#include "data/roster/list_flags.hpp"
#include "data/roster/roster_reader.hpp"
#include "rules/draw.hpp"

namespace breath {
namespace {

struct PlayedCircle {
    const Group& group;
    CircleResult result;
    /// The seed that dealt its tokens, if the roster had none.
    std::optional<std::uint64_t> seed;
};

using Report = std::function<void(const PlayedCircle& played)>;

/// Nothing without --deal.
std::optional<std::uint64_t> dealing_seed(const ParsedArguments& arguments) {
    const std::optional<std::uint64_t> given = arguments.parsed("--seed", parse_seed);
    if (arguments.has("--deal")) {
        return given ? *given : std::random_device()();
    }
    if (given) {
        throw InputError({"cli.campfire.seed_alone"});
    }
    return std::nullopt;
}

void play_circles(const Invocation& call, std::istream& input, const RosterOptions& options,
                  std::optional<std::uint64_t> seed, const Report& report) {
    RosterReader reader(input, options);
    if (options.interactive && !reader.has_counts()) {
        call.console.err << call.strings("cli.campfire.list_hint") << '\n';
    }
    Random dealer(seed.value_or(0));
    Group group;
    while (call.console.out && reader.next(group)) {
        if (!reader.has_tokens()) {
            deal_tokens(group.children, dealer);
        }
        report({group, play_circle(group.children), reader.has_tokens() ? std::nullopt : seed});
        if (options.interactive) {
            call.console.out.flush();
        }
    }
    // The format allows a roster of no circles, but it is more likely a failed export, so say so.
    if (group.children.empty() && call.console.out) {
        call.console.err << call.strings("error.roster.empty") << '\n';
    } else if (seed && reader.has_tokens()) {
        call.console.err << call.strings("cli.campfire.not_dealt") << '\n';
    }
}

/// How the flags say to read the list. What is passed over goes to standard error.
RosterOptions list_options(const Invocation& call) {
    return {.encoding = call.arguments.parsed("--encoding", parse_encoding),
            .flags = read_list_flags(call.arguments),
            .note = [&call](const Message& note) { call.console.err << call.strings(note) << '\n'; }};
}

void play_roster(const Invocation& call, const Report& report) {
    const std::optional<std::uint64_t> seed = dealing_seed(call.arguments);
    RosterOptions options = list_options(call);
    options.strict = call.arguments.has("--strict");
    options.names_alone = seed.has_value();
    const std::vector<std::string>& files = call.arguments.positionals;
    if (files.empty() || files.front() == "-") {
        options.interactive = call.console.input_is_terminal;
        if (options.interactive) {
            call.console.err << call.strings("cli.campfire.typing_hint") << '\n';
        }
        play_circles(call, call.console.in, options, seed, report);
        return;
    }
    const std::filesystem::path path = path_from_utf8(files.front());
    std::ifstream file = open_file(path);
    try {
        play_circles(call, file, options, seed, report);
    } catch (const InputError& error) {
        throw InputError(about_file(path, error.message()));
    }
}

/// As "name token" lines, which can be saved as a roster.
void print_tokens(const Invocation& call, const Group& group) {
    if (!group.name.empty()) {
        call.console.out << call.strings("cli.campfire.group", {{"name", group.name}}) << '\n';
    }
    for (const Child& child : group.children) {
        call.console.out << child.name << ' ' << child.token << '\n';
    }
}

void print_text(const Invocation& call, bool with_order) {
    std::ostream& out = call.console.out;
    play_roster(call, [&](const PlayedCircle& played) {
        const std::vector<Child>& circle = played.group.children;
        const CircleResult& result = played.result;
        if (played.seed) {
            print_tokens(call, played.group);
        }
        for (std::size_t turn = 0; with_order && turn < result.counts.size(); ++turn) {
            const Child& leaver = circle[result.counts[turn].out];
            out << call.strings("cli.campfire.out", {{"position", turn + 1}, {"name", leaver.name}}) << '\n';
        }
        out << call.strings("cli.campfire.winner", {{"name", circle[result.winner].name}}) << '\n';
    });
}

void write_child(JsonWriter& json, const std::vector<Child>& circle, int index) {
    json.begin_object();
    json.key("index").integer(index);
    json.key("name").text(circle[index].name);
    json.key("token").integer(circle[index].token);
    json.end();
}

void print_json(const Invocation& call, bool with_order) {
    // Held back to the end, so that a bad line leaves no half of a document.
    std::ostringstream document;
    JsonWriter json(document);
    json.begin_object().key("circles").begin_array();
    std::optional<std::uint64_t> seed;
    play_roster(call, [&](const PlayedCircle& played) {
        const std::vector<Child>& circle = played.group.children;
        const CircleResult& result = played.result;
        json.begin_object();
        if (!played.group.name.empty()) {
            json.key("group").text(played.group.name);
        }
        json.key("children").integer(circle.size());
        seed = played.seed;
        if (seed) {
            json.key("dealt").begin_array();
            for (int index = 0; index < std::ssize(circle); ++index) {
                write_child(json, circle, index);
            }
            json.end();
        }
        write_child(json.key("winner"), circle, result.winner);
        if (with_order) {
            json.key("order").begin_array();
            for (const Count& count : result.counts) {
                write_child(json, circle, count.out);
            }
            json.end();
        }
        json.end();
    });
    json.end();
    if (seed) {
        json.key("seed").integer(*seed);
    }
    json.end();
    call.console.out << document.str();
}

void declare_campfire(CommandLine& line) {
    line.add_positional("usage.value.file", "cli.campfire.file_help", CommandLine::Times::at_most_once);
    line.add_flag("--order", "cli.campfire.order_help");
    line.add_flag("--strict", "cli.campfire.strict_help");
    line.add_flag("--deal", "cli.campfire.deal_help");
    line.add_option("--draw", "usage.value.number", "cli.draw.help");
    line.add_option("--seed", "usage.value.number", "cli.campfire.seed_help");
    add_list_flags(line);
}

void run_campfire(const Invocation& call) {
    const auto read_entrants = [&](std::istream& input, bool interactive) {
        RosterReader reader(input,
                            {.use = ListUse::draw,
                             .interactive = interactive,
                             .names_alone = true,
                             .encoding = call.arguments.parsed("--encoding", parse_encoding),
                             .flags = read_list_flags(call.arguments),
                             .note = [&](const Message& note) { call.console.err << call.strings(note) << '\n'; }});
        std::vector<std::string> names;
        for (Group group; names.size() <= max_entrants && reader.next(group);) {
            for (Child& listed : group.children) {
                names.push_back(std::move(listed.name));
            }
        }
        return names;
    };
    if (run_draw(call, read_entrants)) {
        return;
    }
    const bool with_order = call.arguments.has("--order");
    if (call.json) {
        print_json(call, with_order);
    } else {
        print_text(call, with_order);
    }
}

} // namespace

Subcommand campfire_command() {
    return {"campfire", declare_campfire, run_campfire};
}

} // namespace breath
