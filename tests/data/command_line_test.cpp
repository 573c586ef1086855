#include "data/command_line.hpp"

#include "data/fields.hpp"
#include "support/messages.hpp"

using namespace breath;
using Words = std::vector<std::string>;

namespace {

CommandLine sample_line() {
    CommandLine line("game", "cli.summary");
    line.add_flag("--json", "cli.json");
    line.add_option("--seed", "usage.value.number", "cli.duel.seed_help");
    line.add_repeatable_option("--fighter", "usage.value.fighter", "cli.odds.first_help");
    line.add_positional("usage.value.file", "cli.campfire.file_help");
    return line;
}

ParsedArguments parse(const Words& words) {
    return sample_line().parse(words);
}

std::string refusal(const Words& words) {
    return error_text_of([&] { parse(words); });
}

} // namespace

TEST_CASE("Arguments come back as typed, in any order") {
    const ParsedArguments parsed =
        parse({"--fighter", "[A,B] 1 2", "--json", "/a b", "--fighter=C 3 4", "--seed", "7"});
    CHECK(parsed.has("--json"));
    CHECK_FALSE(parsed.has("--help"));
    CHECK(parsed.values("--fighter") == Words{"[A,B] 1 2", "C 3 4"});
    CHECK(parsed.parsed("--seed", parse_seed) == 7U);
    CHECK_FALSE(parsed.value("--lang"));
    CHECK(parsed.positionals == Words{"/a b"});
}

TEST_CASE("A negative number, a dash and whatever follows -- are positional arguments") {
    CHECK(parse({"-5"}).positionals == Words{"-5"});
    CHECK(parse({"-"}).positionals == Words{"-"});
    CHECK(parse({"--", "--json"}).positionals == Words{"--json"});
}

TEST_CASE("A usage error names the argument and points to the help") {
    CHECK(refusal({"x", "--sed"}) == "There is no option \"--sed\". See \"game --help\".");
    CHECK_THAT(refusal({"x", "--seed"}), mentions("--seed needs a value"));
    CHECK_THAT(refusal({"x", "--json=no"}), mentions("--json takes no value"));
    CHECK_THAT(refusal({"x", "--seed", "1", "--seed", "2"}), mentions("--seed was given more than once"));
    CHECK_THAT(refusal({}), mentions("FILE is missing"));
    CHECK_THAT(refusal({"x", "y"}), mentions("\"y\" is one argument too many"));
    CHECK_THAT(refusal({"x", "--lang", "tlh"}), mentions("--lang: There is no language"));
    CHECK_THAT(error_text_of([] {
                   parse({"x", "--seed", "-1"}).parsed("--seed", parse_seed);
               }),
               mentions("--seed: The seed must be"));
}

TEST_CASE("Help and version need no positionals") {
    CHECK(parse({"-h"}).has("--help"));
    CHECK(parse({"--version"}).has("--version"));
}

TEST_CASE("The language is found even among faulty arguments") {
    CHECK(find_language(Words{"--oops", "--lang", "en"}) == "en");
    CHECK(find_language(Words{"--lang=pt"}) == "pt");
    CHECK_FALSE(find_language(Words{"--lang", "tlh", "--lang"}));
    CHECK_FALSE(find_language(Words{"--", "--lang", "en"}));
}

TEST_CASE("Help lists every parameter, lined up") {
    const std::string help = sample_line().help(Strings("en"));
    CHECK_THAT(help, mentions("Usage: game [options] FILE\n"));
    CHECK_THAT(help, mentions("\n  --fighter \"NAME ENERGY POWER\"  Who attacks first"));
    CHECK_THAT(help, mentions("\n  --version                      Show the version.\n"));
}

TEST_CASE("A subcommand has its own parameters, and those of its program") {
    CommandLine play("play", "cli.duel.summary");
    play.add_option("--seed", "usage.value.number", "cli.duel.seed_help");
    play.add_positional("usage.value.file", "cli.campfire.file_help");
    CommandLine line("game", "cli.summary");
    line.add_flag("--json", "cli.json");
    line.add_command(play);
    line.add_command(CommandLine("list", "cli.content.summary"));
    const auto error_for = [&](const Words& words) { return error_text_of([&] { line.parse(words); }); };

    const ParsedArguments parsed = line.parse(Words{"--json", "play", "list", "--seed", "7", "--lang", "es"});
    CHECK(parsed.command == "play");
    CHECK(parsed.positionals == Words{"list"});
    CHECK(parsed.options == decltype(parsed.options){{"--json", {"true"}}, {"--lang", {"es"}}, {"--seed", {"7"}}});

    CHECK_THAT(error_for({}), mentions("Give a command: play, list."));
    CHECK_THAT(error_for({"help", "play"}), mentions("There is no command \"help\""));
    CHECK(error_for({"--seed", "7", "play", "x"}) == "There is no option \"--seed\". See \"game --help\".");
    CHECK(error_for({"play", "--oops"}) == "There is no option \"--oops\". See \"game play --help\".");
    CHECK_THAT(error_for({"list", "play"}), mentions("\"play\" is one argument too many"));
    CHECK_THAT(error_for({"--lang", "en", "list", "--lang", "pt"}), mentions("--lang was given more than once"));

    CHECK_THAT(line.help(Strings("en")), mentions("\nCommands:\n  play  "));
    CHECK_THAT(line.help(Strings("en"), "play"), mentions("Usage: game play [options] FILE\n"));
    CHECK_THAT(line.help(Strings("en"), "play"), mentions("\n  --json  "));
}
