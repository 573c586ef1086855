#include <nlohmann/json.hpp>

#include "cli/run_cli.hpp"
#include "data/draw/draw_csv.hpp"
#include "data/roster/roster_reader.hpp"
#include "support/draws.hpp"
#include "support/messages.hpp"
#include "support/roster_forms.hpp"
#include "support/scratch_folder.hpp"
#include "support/zipped.hpp"

using namespace breath;

namespace {

std::string winner_lines(const Draw& draw) {
    std::string lines;
    for (const DrawRound& round : draw.rounds) {
        lines += round.absent ? "" : "Vencedor(a): " + draw.entrants[round.drawn] + "\n";
    }
    return lines;
}

/// Awkward names, absences, people put back and late entrants.
Draw eventful_draw(std::uint64_t seed) {
    Draw draw{.seed = seed,
              .entrants = {"=1+1", "007", "Zé \"Bola\"; Jr., -x", "Total", "Zé", "Zé", "D'Ávila"},
              .prizes = {"@Mug", "Hat, red", "Pen", "Cap", "Bicycle"}};
    for (int round = 0; draw.can_draw(); ++round) {
        draw.draw_next();
        draw.rounds.back().absent = round % 3 != 2 && round < 7;
        if (round % 3 == 1 && round < 7) {
            draw.put_back(round - 1);
            draw.entrants.push_back(std::string{"Late"}.append(std::to_string(round)));
        }
    }
    draw.entrants.emplace_back("Too late");
    return draw;
}

/// Those lines of cells, which hold no comma, as an .ods file.
std::string ods_from_csv(const std::string& csv) {
    const std::string open_cell = "<table-cell><p>";
    const std::string close_cell = "</p></table-cell>";
    const std::string rows = with_replaced(with_replaced(csv, ",", close_cell + open_cell), "\r\n",
                                           close_cell + "</table-row><table-row>" + open_cell);
    return zipped(
        {{"content.xml", "<document-content><body><spreadsheet><table name='Draw'><table-row>" + open_cell + rows +
                             close_cell + "</table-row></table></spreadsheet></body></document-content>"}});
}

} // namespace

TEST_CASE("--draw prints the winners of the rules, from all groups and with no tokens") {
    Draw draw = draw_among(5, 9);
    while (draw.can_draw()) {
        draw.draw_next();
    }
    const std::string list = GENERATE("name,group\nGuest1,A\nGuest2,A\nGuest3,B\nGuest4,B\nGuest5,B\n",
                                      "2\nGuest1 4\nGuest2 9\n3\nGuest3 1\nGuest4 1\nGuest5 500\n0\n");
    CHECK(cli({"campfire", "--draw", "3", "--seed", "9"}, list).out == winner_lines(draw));
    const auto json = nlohmann::json::parse(cli({"campfire", "--draw", "3", "--seed", "9", "--json"}, list).out);
    CHECK(json.at("seed") == 9);
    CHECK(json.at("winners").size() == 3);
    CHECK(json["winners"][2].at("index") == draw.rounds[2].drawn);
    CHECK(json["winners"][2].at("name") == draw.entrants[draw.rounds[2].drawn]);
}

TEST_CASE("A draw takes 10,000 people and no more, and namesakes are two people") {
    const Draw most = draw_among(max_entrants, 4);
    const std::string list = entrant_list(most);
    CHECK(cli({"campfire", "--draw", "1", "--seed", "4"}, list).out ==
          "Vencedor(a): " + most.entrants[next_winners(most, 1).front()] + "\n");
    const CliRun too_many = cli({"campfire", "--draw", "1"}, list + "Zé\n");
    CHECK(too_many.status == 2);
    CHECK_THAT(too_many.err, mentions("10002"));

    const CliRun namesakes = cli({"campfire", "--draw", "2", "--seed", "4"}, "name\nZé\nZé\n");
    CHECK(namesakes.out == "Vencedor(a): Zé\nVencedor(a): Zé\n");
    CHECK_THAT(namesakes.err, mentions("Zé"));
}

TEST_CASE("Without --seed, a draw says which seed repeats it") {
    const std::string list = entrant_list(draw_among(200));
    const CliRun first = cli({"campfire", "--draw", "5"}, list);
    const std::string seed = first.err.substr(first.err.find(' ') + 1);
    CHECK(cli({"campfire", "--draw", "5", "--seed", seed}, list).out == first.out);
    CHECK(cli({"campfire", "--draw", "5"}, list).err != first.err);
}

TEST_CASE("A draw refuses a count that it cannot give, and the flags of a circle") {
    using Flags = std::vector<std::string>;
    Flags flags = GENERATE(Flags{"0"}, Flags{"-1"}, Flags{"4"}, Flags{"x"}, Flags{"1", "--order"}, Flags{"1", "--deal"},
                           Flags{"1", "--strict"});
    const std::string blamed = flags.size() > 1 ? flags.back() : "--draw";
    flags.insert(flags.begin(), {"campfire", "--json", "--draw"});
    const CliRun run = cli(flags, entrant_list(draw_among(3)));
    CHECK(run.status == 2);
    CHECK(run.out.empty());
    CHECK_THAT(run.err, mentions(blamed));
}

TEST_CASE("An export in any language gives the same winners again") {
    const Strings strings{GENERATE("en", "pt", "es")};
    const ScratchFolder folder;
    for (const std::uint64_t seed : {1ULL, 2ULL, 3ULL, 4ULL, ~0ULL}) {
        const Draw draw = eventful_draw(seed);
        const std::string file = path_to_utf8(export_draw(folder.path(), {draw, {20261225, 905}, "=Fair"}, strings));
        const std::string winners = winner_lines(draw);
        for (const CliRun& run : {cli({"campfire", file}), cli({"campfire"}, contents_of(path_from_utf8(file))),
                                  cli({"campfire", file, "--draw", std::to_string(draw.prizes_won())})}) {
            CHECK(run.status == 0);
            CHECK(run.out == winners);
        }
        CHECK(cli({"campfire", file, "--draw", "1"}).out == winners.substr(0, winners.find('\n') + 1));
        CHECK(cli({"campfire", file, "--seed", "77"}).status == 2);

        std::istringstream list{contents_of(path_from_utf8(file))};
        Group everyone;
        RosterReader{list, {.use = ListUse::draw, .names_alone = true}}.next(everyone);
        CHECK(std::ranges::is_permutation(everyone.children, draw.entrants, {}, &Child::name));
    }
}

TEST_CASE("An export that a spreadsheet has saved again gives the same winners") {
    Draw draw = draw_among(5, 123'456'789'012'345);
    draw.draw_next();
    draw.rounds.back().absent = true;
    draw.draw_next();
    const std::string quoted = draw_csv({draw}, Strings{"es"}).substr(3);
    const std::string csv = with_replaced(with_replaced(quoted, "\"", ""), ";", ",");
    std::vector<std::string> saved = all_encodings_of(with_replaced(csv, "\r", ""));
    saved.insert(saved.end(),
                 {with_replaced(csv, ",", "\t"), "sep=;\r\n" + with_replaced(csv, ",", ";"),
                  "Fiesta,,,,,,,,,\r\n,,,,,,,,,\r\n" + csv, with_replaced(csv, "'", ""),
                  with_replaced(csv, ",1,", ",1.00,"), with_replaced(csv, "Semilla", "SEMILLA"), ods_from_csv(csv)});
    for (const std::string& file : saved) {
        CAPTURE(file);
        CHECK(cli({"campfire"}, file).out == winner_lines(draw));
        CHECK(cli({"campfire", "--draw", "1"}, file).out == winner_lines(draw));
    }
}

TEST_CASE("An export's winners are worked out, not read, and a broken one is refused") {
    Draw draw = draw_among(50, 123'456);
    draw.draw_next();
    const std::string winner = draw.entrants[draw.rounds[0].drawn];
    const std::string csv = draw_csv({draw}, Strings{"en"});
    draw.rounds[0].drawn = (draw.rounds[0].drawn + 1) % 50;
    const CliRun forged = cli({"campfire"}, draw_csv({draw}, Strings{"en"}));
    CHECK(forged.out.empty());
    CHECK_THAT(forged.err, mentions(winner));
    CHECK(forged.status == 1);

    const std::string cut_down = "Name,Result,Prize,Entry\nAna,Winner,Mug,2\nBia,,,1\n";
    CHECK(cli({"campfire", "--draw", "2", "--name-column", "Name"}, cut_down).status == 0);
    for (const std::string& broken :
         {cut_down, with_replaced(csv, "Winner", ""), with_replaced(csv, "Seed", "Other"),
          with_replaced(csv, "123456", ""), with_replaced(csv, "Entry", "Other"), with_replaced(csv, ",,,7,", ",,,8,"),
          with_replaced(csv, ",,,7,,1", ",,,7,9,1"), csv.substr(0, csv.find('\n') + 1)}) {
        const CliRun run = cli({"campfire", "--draw", "1"}, broken);
        CHECK(run.status == 2);
        CHECK(run.out.empty());
    }
}

TEST_CASE("A draw takes nobody from after the judge format's final 0") {
    const CliRun result = cli({"campfire", "--draw", "1", "--lang", "en"}, "1\nAna 7\n0\n1\nBia 4\n");
    CHECK(result.status == 2);
    CHECK_THAT(result.err, mentions("line 3: This 0 ends the list"));
}
