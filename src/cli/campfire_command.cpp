#include <fstream>
#include <functional>
#include <random>
#include <sstream>

#include "base/files.hpp"
#include "cli/command.hpp"
#include "cli/draw_command.hpp"
#include "cli/json_writer.hpp"
#include "data/draw/draw_csv.hpp"
#include "data/fields.hpp"
#include "data/roster/list_flags.hpp"
#include "data/roster/list_report.hpp"
#include "data/roster/roster_reader.hpp"

namespace breath {
namespace {

struct PlayedCircle {
    const Group& group;
    CircleResult result;
    /// The seed that dealt its tokens, if the roster had none.
    std::optional<std::uint64_t> seed;
};

using Report = std::function<void(const PlayedCircle& played)>;

/// Gives the groups of a roster, unless that is a prize draw's export.
class CampfireInput {
public:
    CampfireInput(const Invocation& call, std::istream& input, const RosterOptions& options)
        : reader_(input, options), interactive_(options.interactive) {
        if (reader_.has_counts()) {
            return;
        }
        if (interactive_ && options.use == ListUse::campfire) {
            call.console.err << call.strings("cli.campfire.list_hint") << '\n';
        }
        ListDraft draft = reader_.read_draft();
        try {
            exported_ = read_draw_export(draft.sheets());
        } catch (const InputError&) {
            // What is left of an export can still serve as a list, if that is asked for.
            if (!call.arguments.has("--name-column")) {
                throw;
            }
        }
        if (!exported_) {
            apply_list_flags(draft);
            list_ = accept_if_sure(draft);
        }
    }

    const std::optional<Draw>& exported() const { return exported_; }
    bool is_interactive() const { return interactive_; }
    bool has_tokens() const { return list_ ? list_->has_tokens : reader_.has_tokens(); }

    /// As in RosterReader.
    bool next(Group& group) {
        if (!list_) {
            return reader_.next(group);
        }
        if (next_group_ == list_->groups.size()) {
            return false;
        }
        group = std::move(list_->groups[next_group_++]);
        return true;
    }

private:
    RosterReader reader_;
    bool interactive_;
    std::optional<Draw> exported_;
    std::optional<Roster> list_;
    std::size_t next_group_ = 0;
};

void play_circles(const Invocation& call, CampfireInput& input, const Report& report) {
    const std::optional<std::uint64_t> given = call.arguments.parsed("--seed", parse_seed);
    const std::uint64_t seed = given ? *given : std::random_device()();
    Random dealer(seed);
    Group group;
    while (call.console.out && input.next(group)) {
        if (!input.has_tokens()) {
            deal_tokens(group.children, dealer);
        }
        report({group, play_circle(group.children), input.has_tokens() ? std::nullopt : std::optional{seed}});
        if (input.is_interactive()) {
            call.console.out.flush();
        }
    }
    // The format allows a roster of no circles, but it is more likely a failed export, so say so.
    if (group.children.empty() && call.console.out) {
        call.console.err << call.strings("error.roster.empty") << '\n';
    } else if (call.arguments.has("--deal") && input.has_tokens()) {
        call.console.err << call.strings("cli.campfire.not_dealt") << '\n';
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

void print_text(const Invocation& call, CampfireInput& input) {
    const bool with_order = call.arguments.has("--order");
    std::ostream& out = call.console.out;
    play_circles(call, input, [&](const PlayedCircle& played) {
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

void print_json(const Invocation& call, CampfireInput& input) {
    const bool with_order = call.arguments.has("--order");
    // Held back to the end, so that a bad line leaves no half of a document.
    std::ostringstream document;
    JsonWriter json(document);
    json.begin_object().key("circles").begin_array();
    std::optional<std::uint64_t> seed;
    play_circles(call, input, [&](const PlayedCircle& played) {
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

/// How the flags say to read the list. What is passed over goes to standard error.
RosterOptions list_options(const Invocation& call) {
    const ParsedArguments& arguments = call.arguments;
    const bool draws = arguments.has("--draw");
    if (draws) {
        check_draw_flags(arguments);
    } else if (arguments.parsed("--seed", parse_seed) && !arguments.has("--deal")) {
        throw InputError({"cli.campfire.seed_alone"});
    }
    return {.use = draws ? ListUse::draw : ListUse::campfire,
            .strict = arguments.has("--strict"),
            .names_alone = draws || arguments.has("--deal"),
            .encoding = arguments.parsed("--encoding", parse_encoding),
            .flags = read_list_flags(arguments),
            .note = [&call](const Message& note) { call.console.err << call.strings(note) << '\n'; }};
}

std::vector<std::string> everyone_in(CampfireInput& input) {
    std::vector<std::string> names;
    for (Group group; input.next(group);) {
        for (Child& listed : group.children) {
            names.push_back(std::move(listed.name));
        }
    }
    return names;
}

void print_winners(const Invocation& call, std::istream& text, const RosterOptions& options) {
    CampfireInput input(call, text, options);
    if (const std::optional<Draw>& told = input.exported()) {
        print_exported_draw(call, *told);
    } else if (options.use == ListUse::draw) {
        print_draw(call, everyone_in(input));
    } else if (call.json) {
        print_json(call, input);
    } else {
        print_text(call, input);
    }
}

void run_campfire(const Invocation& call) {
    RosterOptions options = list_options(call);
    const std::vector<std::string>& files = call.arguments.positionals;
    if (files.empty() || files.front() == "-") {
        options.interactive = call.console.input_is_terminal;
        if (options.interactive) {
            const char* hint = options.use == ListUse::draw ? "cli.draw.typing_hint" : "cli.campfire.typing_hint";
            call.console.err << call.strings(hint) << '\n';
        }
        print_winners(call, call.console.in, options);
        return;
    }
    const std::filesystem::path path = path_from_utf8(files.front());
    std::ifstream file = open_file(path);
    try {
        print_winners(call, file, options);
    } catch (const InputError& error) {
        throw InputError(about_file(path, error.message()));
    }
}

} // namespace

Subcommand campfire_command() {
    return {"campfire", declare_campfire, run_campfire};
}

} // namespace breath
