#include "data/camp/list_update.hpp"

#include "support/catch.hpp"

#include <map>

using namespace breath;

namespace {

using Told = std::vector<std::string>;
using GroupNames = std::vector<std::pair<std::string, std::vector<std::string>>>;

Roster list_of_names(const GroupNames& groups) {
    Roster roster{.has_tokens = false};
    for (const auto& [group, names] : groups) {
        roster.groups.push_back({group, {}});
        for (const std::string& name : names) {
            roster.groups.back().children.push_back({name, 0});
        }
    }
    return roster;
}

/// A book, and the lists that are loaded into it.
struct CampOffice {
    RosterBook book;
    Random dealer{1};
    ListUpdate update;

    /// Returns what the host is told.
    Told load(const Roster& roster, Loading loading = Loading::replace, std::string_view title = "camp") {
        update = load_list(book, roster, title, loading, dealer);
        Told told;
        for (const ListChange& change : update.differs() ? update.changes : std::vector<ListChange>{}) {
            told.push_back(describe(change));
        }
        return told;
    }

    std::string describe(const ListChange& change) const {
        using enum ChangeKind;
        const std::map<ChangeKind, std::string> words{
            {came, "came "}, {moved, "moved "}, {new_token, "token "}, {still_absent, "absent "}};
        if (change.kind == group_removed || change.kind == group_renamed) {
            return (change.kind == group_removed ? "removed " : "renamed ") +
                   update.before.circles.at(change.before.circle).name;
        }
        return change.kind == went ? "went " + update.before.at(change.before).child.name
                                   : words.at(change.kind) + book.at(change.after).child.name;
    }

    /// A minus marks a group that is not ticked.
    Told groups() const {
        Told names;
        for (const Circle& circle : book.circles) {
            names.push_back(circle.in_show ? circle.name : "-" + circle.name);
        }
        return names;
    }

    /// Whether the child who is now at one place has the token, look and absence of the one who was at the other.
    bool kept(ChildPlace was, ChildPlace is) const {
        Camper old = update.before.at(was);
        old.child.name = book.at(is).child.name;
        return old == book.at(is);
    }
};

Roster first_day() {
    return list_of_names({{"Owls", {"Ana Lima", "João Vítor", "Rui", "Bia"}}, {"Foxes", {"Zé", "Lia", "Tom"}}});
}

} // namespace

TEST_CASE("A first list takes the sample's place, is dealt tokens and looks, and has nothing to tell") {
    CampOffice camp{{{{.campers = {{{"Rui", 400}, 99, true}}}}}};
    CHECK(camp.load(first_day(), GENERATE(Loading::replace, Loading::add)).empty());
    REQUIRE(camp.groups() == Told{"Owls", "Foxes"});
    std::set<int> looks;
    for (const Circle& circle : camp.book.circles) {
        CHECK_NOTHROW(play_circle(circle.children()));
        CHECK(circle.present() == circle.campers.size());
        for (const Camper& camper : circle.campers) {
            looks.insert(camper.look);
        }
    }
    CHECK(looks.size() == 7);
}

TEST_CASE("Loading a list again changes nothing, whether it replaces or is added") {
    CampOffice camp;
    camp.load(first_day());
    camp.book.circles[1].campers[0] = {{"Zé", 321}, 77, true};
    camp.book.circles[1].name = "Cubs";
    const RosterBook before = camp.book;
    CHECK(camp.load(first_day(), GENERATE(Loading::replace, Loading::add)).empty());
    CHECK(camp.book == before);
}

TEST_CASE("An updated list keeps what is each child's through moves, sorting and respelling, and tells the rest") {
    CampOffice camp;
    camp.load(first_day());
    camp.book.circles[0].campers[2].absent = true;
    const Roster next =
        list_of_names({{"FOXES", {"Nina", "Rui", "Tom", "ze"}}, {"Owls", {"Bia", "JOAO_VITOR", "Ana  Lima"}}});
    CHECK(camp.load(next, Loading::replace, "tuesday") == Told{"went Lia", "came Nina", "moved Rui", "absent Rui"});
    CHECK(camp.groups() == Told{"FOXES", "Owls"});
    for (const auto& [was, is] : std::map<ChildPlace, ChildPlace>{{{0, 0}, {1, 2}},
                                                                  {{0, 1}, {1, 1}},
                                                                  {{0, 2}, {0, 1}},
                                                                  {{0, 3}, {1, 0}},
                                                                  {{1, 0}, {0, 3}},
                                                                  {{1, 2}, {0, 2}}}) {
        CHECK(camp.kept(was, is));
        CHECK(camp.book.at(is).child.name == next.groups[is.circle].children[is.child].name);
    }
    CHECK(camp.update.new_cards() == std::set<ChildPlace>{{0, 0}, {0, 1}});
    CHECK_NOTHROW(play_circle(camp.book.circles[0].children()));
    for (const Circle& old : camp.update.before.circles) {
        CHECK(old.wearer_of(camp.book.at({0, 0}).look) == nullptr);
    }
}

TEST_CASE("A token that the list gives wins, and needs a new card") {
    CampOffice camp;
    camp.load({{{"Owls", {{"Ana", 7}, {"Rui", 4}}}}});
    CHECK(camp.load({{{"Owls", {{"Rui", 4}, {"Ana", 8}}}}}) == Told{"token Ana"});
    CHECK(camp.book.circles[0].children() == std::vector<Child>{{"Rui", 4}, {"Ana", 8}});
    CHECK(camp.update.new_cards() == std::set<ChildPlace>{{0, 1}});
}

TEST_CASE("A renamed group is known by its children, who have not moved") {
    CampOffice camp;
    camp.load(first_day());
    CHECK(camp.load(list_of_names({{"Cubs", {"Zé", "Lia", "Eva"}}, {"Bats", {"Ivo", "Leo"}}})) ==
          Told{"removed Owls", "went Ana Lima", "went João Vítor", "went Rui", "went Bia", "went Tom", "came Eva",
               "came Ivo", "came Leo", "renamed Foxes"});
    CHECK(camp.groups() == Told{"Cubs", "Bats"});
    CHECK(camp.kept({1, 1}, {0, 1}));
}

TEST_CASE("Children of one name are told apart") {
    CampOffice camp;
    SECTION("by their group, even a renamed one") {
        camp.load(list_of_names({{"Owls", {"Ana", "Rui", "Bia"}}, {"Foxes", {"Ana", "Zé", "Lia"}}}));
        const std::string name = GENERATE("Foxes", "Cubs");
        const Told told = camp.load(list_of_names({{name, {"Ana", "Zé", "Lia", "Eva"}}, {"Owls", {"Rui", "Bia"}}}));
        CHECK(told.at(0) == "went Ana");
        CHECK(camp.update.count(ChangeKind::moved) == 0);
        CHECK(camp.kept({1, 0}, {0, 0}));
    }
    SECTION("by their token") {
        camp.load({{{"Owls", {{"Ana", 7}, {"Ana", 2}}}}});
        CHECK(camp.load({{{"Owls", {{"Ana", 2}}}}}) == Told{"went Ana"});
        CHECK(camp.kept({0, 1}, {0, 0}));
    }
    SECTION("by their spelling, and else by their order") {
        camp.load(list_of_names({{"Owls", {"Ana Lia", "Anália", "Rui", "Rui"}}}));
        CHECK(camp.load(list_of_names({{"Owls", {"Rui", "Anália", "Rui", "Ana Lia"}}})).empty());
        CHECK(camp.kept({0, 0}, {0, 3}));
        CHECK(camp.kept({0, 1}, {0, 1}));
        CHECK(camp.kept({0, 2}, {0, 0}));
        CHECK(camp.kept({0, 3}, {0, 2}));
    }
}

TEST_CASE("Adding removes nobody, ticks only the list, and leaves other groups' namesakes alone") {
    CampOffice camp;
    camp.load(first_day());
    camp.book.circles[0].campers[2].absent = true;
    const Roster bats = list_of_names({{"Bats", {"Rui", "Eva"}}});
    for (int time = 0; time < 2; ++time) {
        CHECK(camp.load(bats, Loading::add).empty());
        REQUIRE(camp.groups() == Told{"-Owls", "-Foxes", "Bats"});
        CHECK(camp.book.circles[2].present() == 2);
    }
    CHECK(camp.load(list_of_names({{"Foxes", {"Zé", "Lia", "Tom", "Ivo"}}}), Loading::add) == Told{"came Ivo"});
    CHECK(camp.groups() == Told{"-Owls", "Foxes", "-Bats"});

    CHECK(camp.load(list_of_names({{"Foxes", {"Lia", "Tom", "Ivo"}}}), Loading::add) == Told{"went Zé"});
    REQUIRE(camp.groups() == Told{"-Owls", "-Foxes", "-Bats", "Foxes (2)"});
    CHECK(camp.book.circles[1].campers.size() == 4);
    CHECK(camp.kept({1, 1}, {3, 0}));
}

TEST_CASE("Of two copies of a group the ticked one counts, and replacing leaves one") {
    CampOffice camp;
    camp.load({{{"Owls", {{"Ana", 7}, {"Rui", 4}, {"Bia", 1}}}}});
    camp.load({{{"Owls", {{"Ana", 9}, {"Rui", 5}}}}}, Loading::add);
    CHECK(camp.load(list_of_names({{"Owls", {"Ana", "Rui", "Eva"}}})) ==
          Told{"removed Owls", "went Bia", "came Eva", "renamed Owls (2)"});
    CHECK(camp.groups() == Told{"Owls"});
    CHECK(camp.book.at({0, 0}).child.token == 9);
}

TEST_CASE("An unnamed group is named for its file, unless it was pasted or the host named it") {
    CampOffice camp;
    const Roster pairs = list_of_names({{"", {"Ana", "Rui"}}, {"", {"Bia", "Zé"}}});
    camp.load(pairs, Loading::replace, "");
    CHECK(camp.groups() == Told{"", ""});
    camp.load(pairs, Loading::replace, "monday");
    camp.load(pairs, Loading::replace, "");
    CHECK(camp.groups() == Told{"monday #1", "monday #2"});
    camp.book.circles[0].name = "Owls";
    camp.load(pairs, Loading::replace, "tuesday");
    CHECK(camp.groups() == Told{"Owls", "tuesday #2"});
}

TEST_CASE("Two thousand children keep what is theirs when the list is reversed and regrouped") {
    GroupNames monday{{"A", {}}, {"B", {}}};
    GroupNames tuesday{{"C", {}}, {"D", {}}};
    for (int number = 0; number < 2'000; ++number) {
        monday[number / 1'000].second.push_back("Maria Conceição " + std::to_string(number));
        tuesday[number % 2].second.push_back("MARIA CONCEICAO " + std::to_string(1'999 - number));
    }
    CampOffice camp;
    camp.load(list_of_names(monday));
    camp.update = load_list(camp.book, list_of_names(tuesday), "", Loading::replace, camp.dealer);
    std::size_t kept = 0;
    for (std::size_t number = 0; number < 2'000; ++number) {
        kept += camp.kept({number / 1'000, number % 1'000}, {(1'999 - number) % 2, (1'999 - number) / 2}) ? 1 : 0;
    }
    CHECK(kept == 2'000);
}
