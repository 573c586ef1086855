#include "data/camp/playlist.hpp"

#include <map>

#include "base/strings.hpp"
#include "support/catch.hpp"

using namespace breath;

TEST_CASE("A playlist leaves out absent children and unticked or empty groups, and names unnamed groups") {
    const RosterBook book{{{.campers = {{{"Ana", 1}}}, .name = "Owls", .in_show = false},
                           {.campers = {{{"Rui", 1}, 0, true}}},
                           {.campers = {{{"Bia", 1}, 0, true}, {{"Zé", 2}}}}}};
    const Playlist playlist = playlist_of(book, Strings("en"));
    REQUIRE(playlist.circles.size() == 1);
    CHECK(playlist.circles[0].name == "Group 3");
    CHECK(playlist.circles[0].children() == std::vector<Child>{{"Zé", 2}});
}

TEST_CASE("Shuffling makes every seating, and every winner, equally likely") {
    constexpr int draws_per_seating = 500;
    // If the tokens moved with the children, A would win every draw of the first circle.
    const auto [tokens, seatings] = GENERATE(std::pair{std::vector{1, 2}, 2}, std::pair{std::vector{7, 4, 9, 12}, 24});
    Circle circle;
    for (const int token : tokens) {
        circle.add({std::string(1, static_cast<char>('A' + circle.campers.size())), token});
    }
    Random random{5};
    std::map<std::string, int> times_seated;
    std::map<std::string, int> wins;
    for (int draw = 0; draw < seatings * draws_per_seating; ++draw) {
        Playlist playlist{{circle}, true};
        shuffle_seats(playlist, random);
        std::string seating;
        for (const Child& child : playlist.circles[0].children()) {
            seating += child.name;
        }
        ++times_seated[seating];
        ++wins[last_camper(playlist.circles[0]).child.name];
    }
    REQUIRE(std::ssize(times_seated) == seatings);
    for (const auto& entry : times_seated) {
        CHECK(std::abs(entry.second - draws_per_seating) < draws_per_seating / 6);
    }
    REQUIRE(wins.size() == tokens.size());
    const int fair_share = seatings * draws_per_seating / static_cast<int>(tokens.size());
    for (const auto& entry : wins) {
        CHECK(std::abs(entry.second - fair_share) < fair_share / 10);
    }
}

TEST_CASE("Every group's winner has the same chance in the final") {
    constexpr int finals = 3000;
    const Playlist groups{{{.campers = {{{"Zé", 1}}, {{"Bia", 2}}}, .name = "Foxes"},
                           {.campers = {{{"Ana", 2}}}, .name = "Owls"},
                           {.campers = {{{"Rui", 4}}}, .name = "Bats"}}};
    const Strings strings{"en"};
    Random random{5};
    std::map<std::string, int> wins;
    for (int played = 0; played < finals; ++played) {
        Playlist playlist = groups;
        add_final(playlist, random, strings);
        ++wins[last_camper(playlist.circles.back()).child.name];
    }
    for (const char* winner : {"Zé", "Ana", "Rui"}) {
        CHECK(std::abs(wins[winner] - finals / 3) < finals / 30);
    }
}

TEST_CASE("A final takes no group's name, and tells winners of one name apart by their groups") {
    Playlist playlist{{{.campers = {{{"José", 1}}}, .name = "FINAL"}, {.campers = {{{"Jose", 1}}}, .name = "Owls"}}};
    Random random{1};
    add_final(playlist, random, Strings{"en"});
    REQUIRE(playlist.is_final(2));
    CHECK(playlist.circles[2].name == "Final 2");
    CHECK_THAT(playlist.circles[2].children(),
               Catch::Matchers::UnorderedEquals(std::vector<Child>{{"José (FINAL)", 1}, {"Jose (Owls)", 1}}));
}
