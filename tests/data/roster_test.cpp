#include "data/roster/roster_reader.hpp"

#include <sstream>

#include "support/messages.hpp"
#include "support/scratch_folder.hpp"

using namespace breath;
using Circles = std::vector<std::vector<Child>>;

namespace {

Circles read(const std::string& text, const RosterOptions& options = {}) {
    std::istringstream input(text);
    RosterReader reader(input, options);
    Circles circles;
    for (Group group; reader.next(group);) {
        circles.push_back(group.children);
    }
    return circles;
}

std::string roster_refusal(const std::string& text, const RosterOptions& options = {}) {
    return error_text_of([&] { read(text, options); });
}

std::string circle_of(int count, const std::string& name = "Ana") {
    std::string text = std::to_string(count) + '\n';
    for (int child = 0; child < count; ++child) {
        text += name + " 1\n";
    }
    return text;
}

} // namespace

TEST_CASE("The way a roster was saved changes nothing") {
    const std::string text =
        GENERATE("2\nJoão Vítor 7\nAna 500\n1\nBia 1\n0\n", //
                 "2\nJoão Vítor 7\nAna 500\n1\nBia 1", "\uFEFF2\r\nJoão Vítor 7\r\nAna 500\r\n1\r\nBia 1\r\n0\r\n",
                 "\n 2 \n\n Joa\u0303o Vi\u0301tor\t7 \nAna\u00A0500\n \n1\nBia  1\n0\n\n",
                 "2\nJo\xE3o V\xEDtor 7,0\nAna 500.00\n1\nBia 001\n");
    CHECK(read(text) == Circles{{{"João Vítor", 7}, {"Ana", 500}}, {{"Bia", 1}}});
}

TEST_CASE("A bad roster line is reported with its number and cause") {
    CHECK(roster_refusal("2\nAna 1\n\nBia 501\n") == "line 4: The token must be from 1 to 500, not 501.");
    CHECK_THAT(roster_refusal("1\nAna\n"), mentions("line 2: \"Ana\" is not a child"));
    CHECK_THAT(roster_refusal("1\nAna, 7\n"), mentions("line 2: \"Ana, 7\" is not a child"));
    CHECK_THAT(roster_refusal("1\nAna 7.5\n"), mentions("line 2: The token must be a whole number"));
    CHECK_THAT(roster_refusal("1\nAna 7\nBia\n"), mentions("line 3: A circle starts with its number"));
    CHECK_THAT(roster_refusal("1\nAna 1007\n"), mentions("line 2: The token must be from 1 to 500, not 1007"));
    CHECK_THAT(roster_refusal("1\nA\x7Fna Clara 7\n"), mentions("line 2: The name \"A?na Clara\" holds"));
    CHECK_THAT(roster_refusal(circle_of(1, std::string(61, 'a'))), mentions("has 61 characters"));
    CHECK_THAT(roster_refusal("-1\n"), mentions("line 1: The number of children must be"));
}

TEST_CASE("A count that disagrees with the children is reported") {
    CHECK_THAT(roster_refusal("1\nAna 1\nBia 2\n0\n"), mentions("line 3: The circle of line 1 already has its 1"));
    CHECK_THAT(roster_refusal("2\nAna 1\n0\n"), mentions("line 3: Found only \"0\" where child 2 of the 2"));
    CHECK_THAT(roster_refusal("3\nAna 1\n"), mentions("counts 3, but the text ends after 1"));
    CHECK_THAT(roster_refusal("1\nAna 1\n0\n\n1\nBia 2\n"),
               mentions("line 5: \"1\" comes after the 0 that ends the list"));
}

TEST_CASE("A circle may hold 1,000 children, or 100 for the judge") {
    const RosterOptions strict{.strict = true};
    CHECK(read(circle_of(1'000)).front().size() == 1'000);
    CHECK_THAT(roster_refusal(circle_of(1'001)), mentions("to 1000, not 1001"));
    CHECK(read(circle_of(100), strict).front().size() == 100);
    CHECK_THAT(roster_refusal(circle_of(101), strict), mentions("to 100, not 101"));
}

TEST_CASE("The judge takes only short names of letters and underscores") {
    CHECK(read(circle_of(1, std::string(29, 'a') + '_'), {.strict = true}).size() == 1);
    const std::string name = GENERATE(as<std::string>(), "João", "Ana Lu", "R2", std::string(31, 'a'));
    CHECK_THAT(roster_refusal(circle_of(1, name), {.strict = true}), mentions("line 2: With --strict"));
}

TEST_CASE("A typed roster is not read ahead") {
    std::istringstream input("1\nAna 1\nnot typed yet");
    Group group;
    CHECK(RosterReader(input, {.interactive = true}).next(group));
    CHECK(read("0\nnot typed yet", {.interactive = true}).empty());
}

TEST_CASE("Loading a roster gives every circle, or an error that names the file") {
    const std::vector<Group> groups = read_roster_file(fixture("campfire-sample.in"), {.names_alone = true}).groups;
    REQUIRE(groups.size() == 3);
    CHECK(groups[1].children[2] == Child{"Joao_Vitor", 5});

    const ScratchFolder folder;
    CHECK_THAT(error_text_of([&] { read_roster_file(folder.write("a.txt", "0\n"), {.names_alone = true}); }),
               mentions("a.txt: There is no circle"));
    CHECK_THAT(error_text_of([&] { read_roster_file(folder.write("b.txt", "1\nAna 0"), {.names_alone = true}); }),
               mentions("b.txt: line 2: "));
}
