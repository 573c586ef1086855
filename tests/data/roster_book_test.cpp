#include "data/camp/roster_book.hpp"

#include "data/fields.hpp"
#include "data/saves/persistent.hpp"
#include "support/messages.hpp"
#include "support/scratch_folder.hpp"

using namespace breath;

namespace {

using Names = std::vector<std::string>;

Roster cabins() {
    return {{{"Owls", {{"Ana", 7}, {"Rui", 4}}}, {"Foxes", {{"Bia", 3}, {"Zé", 9}, {"Ana", 2}}}}};
}

ImportResult take(RosterBook& book, const Roster& roster, std::string_view title = "camp") {
    Random dealer{book.circles.size()};
    return book.take(roster, title, dealer);
}

Names names_in(const RosterBook& book) {
    Names names;
    for (const Circle& circle : book.circles) {
        names.push_back(circle.in_show ? circle.name : "-" + circle.name);
    }
    return names;
}

RosterBook after_restart(const ScratchFolder& folder, Notices& notices) {
    return Persistent<RosterBook>{folder.path(), "rosters", notices}.get();
}

} // namespace

TEST_CASE("Importing a roster again changes nothing, not even absences and looks") {
    RosterBook book;
    take(book, cabins());
    book.circles[1].campers[0].absent = true;
    book.circles[1].change_look(1);
    book.circles[1].edited = true;
    const RosterBook before = book;
    CHECK(book.holds(cabins()));
    CHECK(take(book, cabins()).places == std::vector<std::size_t>{0, 1});
    CHECK(book == before);
}

TEST_CASE("A new version of a group replaces it, unless it was edited") {
    RosterBook book;
    take(book, cabins());
    book.circles[1].add({"Nina", 5});
    book.circles[1].edited = true;
    Roster newer = cabins();
    newer.groups[0].children[0].token = 8;
    CHECK(take(book, newer).superseded == Names{"Foxes"});
    CHECK(names_in(book) == Names{"Owls", "-Foxes", "Foxes (2)"});
    CHECK(book.circles[0].children() == newer.groups[0].children);
    CHECK(book.circles[1].campers.back().child.name == "Nina");

    newer.groups[1].children.pop_back();
    const ImportResult imported = take(book, newer);
    CHECK(imported.superseded.empty());
    CHECK(imported.dropped == Names{"Ana"});
    CHECK(names_in(book) == Names{"Owls", "-Foxes", "Foxes (2)"});
    CHECK(book.circles[2].children() == newer.groups[1].children);
}

TEST_CASE("Another class under the same name replaces nothing, even if some first names are the same") {
    const std::string name = GENERATE("", "Owls");
    const Roster first{{{name, {{"Ana", 7}, {"Rui", 4}, {"João", 2}, {"Bia", 1}}}}};
    Roster second{{{name, {{"Ana", 3}, {"Leo", 9}, {"João", 5}}}}};
    RosterBook book;
    take(book, first, "Owls");
    CHECK_THAT(in_english(take(book, second, "Owls").warnings().at(0)), mentions("other children"));
    CHECK(names_in(book) == Names{"-Owls", "Owls (2)"});
    CHECK(book.circles[0].children() == first.groups[0].children);

    // Each class still finds its own group.
    second.groups[0].children.push_back({"Nina", 8});
    CHECK(take(book, second, "Owls").warnings().empty());
    CHECK(take(book, first, "Owls").superseded == Names{"Owls (2)"});
    CHECK(names_in(book) == Names{"Owls", "-Owls (2)"});
    CHECK(book.circles[1].children() == second.groups[0].children);
}

TEST_CASE("Groups with no name are named for their file, and pasted ones never replace each other") {
    const Group pair{"", {{"Ana", 7}, {"Rui", 4}}};
    RosterBook book;
    take(book, {{pair, pair}}, "5B");
    take(book, {{pair, pair}}, "5B");
    take(book, {{{"", {{"Bia", 1}}}}}, "");
    take(book, {{{"", {{"Zé", 1}}}}}, "");
    CHECK(names_in(book) == Names{"5B #1", "5B #2", "", ""});
}

TEST_CASE("Names alone are dealt tokens once") {
    const Roster names{{{"Owls", {{"Ana", 0}, {"Rui", 0}, {"Bia", 0}}}}, false};
    RosterBook book;
    take(book, names);
    const std::vector<Child> dealt = book.circles.at(0).children();
    CHECK_NOTHROW(play_circle(dealt));
    take(book, names);
    REQUIRE(book.circles.size() == 1);
    CHECK(book.circles[0].children() == dealt);
}

TEST_CASE("The largest roster book within the save limits loads whole") {
    std::string widest;
    for (std::size_t character = 0; character < max_name_length; ++character) {
        widest += "𠮷";
    }
    Circle circle{.name = widest, .origin = widest};
    circle.campers.assign(max_saved_children / max_saved_circles, {{widest, max_token}, look_count - 1});
    RosterBook book{std::vector(max_saved_circles + 1, circle), true};
    book = book.truncated_for_saving();
    REQUIRE(book.circles.size() == max_saved_circles);

    const ScratchFolder folder;
    Notices notices;
    Persistent<RosterBook>{folder.path(), "rosters", notices}.set(book);
    CHECK(after_restart(folder, notices) == book);
    CHECK_FALSE(notices.take());

    book.circles[0].add({"Ana", 1});
    CHECK(book.truncated_for_saving().circles.size() == max_saved_circles - 1);
}

TEST_CASE("Groups take the names that a later list gives the same children, unless they were edited") {
    RosterBook book;
    Random dealer{1};
    const auto names_after = [&](const std::string& first, const std::string& second) {
        book.take(parse_roster("name,token,group\nAna,7," + first + "\nRui,4," + second + "\n"), "", dealer);
        REQUIRE(book.circles.size() == 2);
        return book.circles[0].name + ' ' + book.circles[1].name;
    };
    CHECK(names_after("Owls", "Bats") == "Owls Bats");
    CHECK(names_after("Bats", "Owls") == "Bats Owls");
    book.circles[1].edited = true;
    CHECK(names_after("Foxes", "Toads") == "Foxes Owls");
}

TEST_CASE("Any file name gives a group name that can be saved") {
    RosterBook book;
    take(book, {{{"", {{"Ana", 7}}}}}, "bad\xFF\n" + std::string(300, 'x'));
    const ScratchFolder folder;
    Notices notices;
    Persistent<RosterBook>{folder.path(), "rosters", notices}.set(book);
    CHECK(after_restart(folder, notices) == book);
}

TEST_CASE("Rosters of version 1 load, and a damaged file is set aside") {
    const ScratchFolder folder;
    Notices notices;
    std::string text = contents_of(fixture("rosters-version-1.json"));
    folder.write("rosters.json", text);
    const RosterBook book = after_restart(folder, notices);
    CHECK(book.prize_draw);
    REQUIRE(names_in(book) == Names{"Owls", "-Foxes"});
    CHECK(book.circles[0].campers == std::vector<Camper>{{{"Tainá", 7}, 2, false}, {{"Rui", 4}, 1, true}});

    folder.write("rosters.json", text.replace(text.find("\"token\": 7"), 10, "\"token\": 501"));
    CHECK(after_restart(folder, notices).circles.empty());
    CHECK_THAT(in_english(notices.take().value_or(Message{"menu.ok"})), mentions("rosters.broken-1.json"));
}
