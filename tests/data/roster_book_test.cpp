#include "data/camp/roster_book.hpp"

#include "data/camp/list_update.hpp"
#include "data/fields.hpp"
#include "data/saves/persistent.hpp"
#include "support/messages.hpp"
#include "support/scratch_folder.hpp"

using namespace breath;

namespace {

using Names = std::vector<std::string>;

RosterBook book_of_cabins() {
    return {{{.campers = {{{"Mariana Souza", 7}, 0}, {{"Álvaro", 4}, 1, true}, {{"bia", 3}, 2}}, .name = "Owls"},
             {.campers = {{{"Ana Clara Souza", 9}, 0}, {{"João_Vitor", 2}, 1}}, .name = "Foxes"}}};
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

TEST_CASE("A child is found in any group by parts of the name, whatever their case and accents") {
    using Places = std::vector<ChildPlace>;
    const RosterBook book = book_of_cabins();
    CHECK(book.find("ALVA") == Places{{0, 1}});
    CHECK(book.find("joao vítor") == Places{{1, 1}});
    CHECK(book.find(" souza  clara ") == Places{{1, 0}});
    CHECK(book.find("ana") == Places{{1, 0}, {0, 0}});
    CHECK(book.find("Rui").empty());
}

TEST_CASE("Sorting ignores case and accents, and each child keeps what is theirs") {
    Circle circle = book_of_cabins().circles[0];
    const std::vector<Camper> before = circle.campers;
    circle.sort_by_name();
    CHECK(circle.campers == std::vector{before[1], before[2], before[0]});
}

TEST_CASE("A child moves to another group with their token, look and absence") {
    RosterBook book = book_of_cabins();
    const Camper moved = book.at({0, 1});
    book.move_child({0, 1}, 1);
    CHECK(book.circles[0].children() == std::vector<Child>{{"Mariana Souza", 7}, {"bia", 3}});
    CHECK(book.at({1, 2}) == moved);
}

TEST_CASE("Choosing a look that another child has swaps the two") {
    Circle circle = book_of_cabins().circles[0];
    circle.set_look(0, 50);
    circle.set_look(1, 50);
    circle.set_look(2, 2);
    CHECK(std::vector{circle.campers[0].look, circle.campers[1].look, circle.campers[2].look} == std::vector{1, 50, 2});
}

TEST_CASE("Only children of the host's own count as names") {
    RosterBook book{{{.campers = {{{"Maria", 7}}}}, {.name = "Owls", .edited = true}}};
    CHECK_FALSE(book.has_names());
    book.circles[0].edited = true;
    CHECK(book.has_names());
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

TEST_CASE("Any file name gives a group name that can be saved") {
    RosterBook book;
    Random dealer{1};
    load_list(book, {{{"", {{"Ana", 7}}}}}, "bad\xFF\n" + std::string(300, 'x'), Loading::replace, dealer);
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
    CHECK(book.shuffles_seats);
    REQUIRE(names_in(book) == Names{"Owls", "-Foxes"});
    CHECK(book.circles[0].campers == std::vector<Camper>{{{"Tainá", 7}, 2, false}, {{"Rui", 4}, 1, true}});

    folder.write("rosters.json", text.replace(text.find("\"token\": 7"), 10, "\"token\": 501"));
    CHECK(after_restart(folder, notices).circles.empty());
    CHECK_THAT(in_english(notices.take().value_or(Message{"menu.ok"})), mentions("rosters.broken-1.json"));
}
