#include "game/layout.hpp"
#include "game/rosters.hpp"
#include "scenes/campfire/campfire_scene.hpp"
#include "support/catch.hpp"

namespace breath {
namespace {

using enum Action;

bool reads_large(TestSession& session, std::string_view line) {
    return session.reads(line) && session.area_of(line).height >= capital_height(Face::title);
}

/// The seconds until the first child is out, after those presses.
double first_count_seconds(InputMethod method, std::initializer_list<Action> presses) {
    const RosterFile roster{worked_example};
    TestSession session{{"--roster", roster.path()}, method};
    session.tap(presses);
    int fifths = 0;
    for (; fifths < 100 && !session.says("campfire.is_out"); ++fifths) {
        session.driver().wait(0.2);
    }
    return fifths * 0.2;
}

} // namespace

TEST_CASE("The worked example sends the children off in order, each count by the right token") {
    const RosterFile roster{worked_example};
    TestSession session{{"--scene", "campfire", "--roster", roster.path()}};
    // Whose token it is, which way it counts and how far, and who is out.
    const std::vector<Lines> counts{{"Maria", "anticlockwise", "7!", "Joao_Vitor"},
                                    {"Joao_Vitor", "anticlockwise", "5!", "Isabel"},
                                    {"Isabel", "clockwise", "12!", "Laura"},
                                    {"Laura", "clockwise", "8!", "Maria"}};
    for (const Lines& count : counts) {
        REQUIRE(session.wait_for({"campfire.token_of", {{"name", count[0]}}}, 5));
        CHECK(session.says("campfire." + count[1] + ".name"));
        CHECK(session.driver().wait_for(count[2], 5));
        CHECK(session.reported("winner").empty());
        REQUIRE(session.wait_for({"campfire.is_out", {{"name", count[3]}}}, 2));
    }
    REQUIRE(session.wait_for({"result.winner", {{"name", "Pedro"}}}, 3));
    CHECK(session.reported("winner") == Lines{"Pedro"});
}

TEST_CASE("Confirm alone plays every circle of a file") {
    TestSession session{{"--roster", path_to_utf8(fixture("campfire-sample.in"))},
                        GENERATE(InputMethod::keyboard, InputMethod::pad)};
    REQUIRE(session.confirm_until({"campfire.again"}));
    CHECK(session.reported("winner") == Lines{"Fernanda", "Pedro", "Pedro"});
}

TEST_CASE("Circles of 1 to 100 children play to the winner of the rules") {
    const std::vector<Child> children = numbered_children(GENERATE(1, 2, 16, 17, 100));
    const RosterFile roster{children};
    TestSession session{{"--roster", roster.path()}};
    session.set(confirm, true);
    for (int second = 0; second < 130 && !session.says("campfire.again"); ++second) {
        session.driver().wait(1);
    }
    REQUIRE(session.says("campfire.again"));
    CHECK(session.reported("winner") == Lines{children[play_circle(children).winner].name});
    CHECK_FALSE(session.says("campfire.too_big"));
}

TEST_CASE("A count of 500 takes a few seconds") {
    const RosterFile roster{numbered_children(GENERATE(3, 100))};
    TestSession session{{"--roster", roster.path()}};
    REQUIRE(session.wait_for({"campfire.token_of", {{"name", "Kid0"}}}, 2));
    CHECK(session.driver().wait_for("500!", 3.6));
}

TEST_CASE("A circle too big to show gets its result and the reason") {
    const std::vector<Child> children = numbered_children(GENERATE(101, 1000));
    const RosterFile roster{children};
    TestSession session{{"--roster", roster.path()}};
    REQUIRE(session.wait_for({"campfire.again"}, 3));
    CHECK(session.says("campfire.too_big", {{"max", 100}}));
    CHECK(session.reported("winner") == Lines{children[play_circle(children).winner].name});
}

TEST_CASE("Skipping a circle at any moment gives the same winner") {
    const RosterFile roster{worked_example};
    TestSession session{{"--roster", roster.path()}};
    session.driver().wait(GENERATE(0.0, 2.0, 4.2, 4.8, 9.0));
    session.tap(skip);
    session.driver().wait(30);
    CHECK(session.reported("winner") == Lines{"Pedro"});
    CHECK(session.says("campfire.leaver", {{"order", 4}, {"name", "Maria"}}));
}

TEST_CASE("A paused circle waits, steps a count at a time, and plays on") {
    const RosterFile roster{worked_example};
    TestSession session{{"--roster", roster.path()}, GENERATE(InputMethod::keyboard, InputMethod::pad)};
    session.tap(up);
    session.driver().wait(10);
    CHECK(session.says("camp.paused"));
    CHECK(session.says("campfire.left", {{"left", 5}}));
    for (const auto& [action, name] : {std::pair{down, "Joao_Vitor"}, {confirm, "Isabel"}}) {
        session.tap(action);
        session.driver().wait(15);
        CHECK(reads_large(session, session.say("campfire.is_out", {{"name", name}})));
        CHECK(session.says("camp.play_on"));
    }
    session.tap(up);
    session.driver().wait(15);
    CHECK(session.reported("winner") == Lines{"Pedro"});
}

TEST_CASE("The mouse pauses, steps and changes the speed of a circle") {
    const RosterFile roster{worked_example};
    TestSession session{{"--roster", roster.path()}};
    session.click("pace-pause");
    CHECK(session.says("camp.paused"));
    const Rect speed = session.control("pace-speed").area;
    session.click(Point{speed.right() - 8, speed.centre().y});
    CHECK(session.reads("2×"));
    session.click("pace-step");
    session.driver().wait(10);
    CHECK(session.says("campfire.left", {{"left", 4}}));
}

TEST_CASE("Left and right change the speed of a circle") {
    const InputMethod method = GENERATE(InputMethod::keyboard, InputMethod::pad);
    const double usual = first_count_seconds(method, {});
    CHECK(std::abs(first_count_seconds(method, {left}) - 2 * usual) < 0.5);
    CHECK(std::abs(first_count_seconds(method, {right, right, right}) - usual / 4) < 0.3);
}

TEST_CASE("A circle that is paused or stepping does not play by itself") {
    TestSession session{{}};
    Context context = session.game().context();
    CampfireScene scene{context, session.game().session().campfire.shows};
    const auto after = [&](Action action) {
        scene.handle(Press{action, {}});
        scene.update(0.1);
        return scene.plays_by_itself();
    };
    CHECK(scene.plays_by_itself());
    CHECK_FALSE(after(up));
    CHECK(after(up));
    CHECK_FALSE(after(down));
}

TEST_CASE("The counted child and the winner are in large letters, even among 100") {
    const std::vector<Child> children = numbered_children(100);
    const CircleResult result = play_circle(children);
    const RosterFile roster{children};
    TestSession session{{"--roster", roster.path()}};
    REQUIRE(session.driver().wait_for("500!", 5));
    CHECK(reads_large(session, children[result.counts[0].out].name));
    skip_circle(session);
    CHECK(reads_large(session, session.say("result.winner", {{"name", children[result.winner].name}})));
}

TEST_CASE("A child who leaves is named large, over the whole name") {
    const std::string name =
        GENERATE("Caio Fernando Abreu da Conceição", "Caio Eduardo dos Santos Albuquerque de Oliveira e Silva Jr");
    const RosterFile roster{std::vector<Child>{{"Ana", 1}, {name, 1}, {"Rui", 1}}};
    TestSession session{{"--roster", roster.path()}};
    session.tap(down);
    session.driver().wait(6);
    std::string marquee;
    for (const Caption& caption : session.driver().captions()) {
        marquee += Rect{202, 4, 276, 58}.contains(caption.area.centre()) ? caption.text + " " : "";
    }
    const std::string is_out = session.say("campfire.is_out", {{"name", "Caio"}});
    CHECK(marquee == is_out + " " + name + " ");
    CHECK(reads_large(session, is_out));
    CHECK_THAT(layout_faults(session), Catch::Equals(Lines{}));
}

TEST_CASE("A small circle's tags hold the short names, in large letters") {
    const RosterFile roster{
        std::vector<Child>{{"Maria Clara Souza", 9}, {"Maria Clara Lima", 1}, {"Maria Eduarda Reis", 1}}};
    TestSession session{{"--roster", roster.path()}};
    for (const char* name : {"Maria Clara S.", "Maria Clara L.", "Maria E."}) {
        CHECK(reads_large(session, name));
    }
}

TEST_CASE("A winner's long name is whole and large") {
    const RosterFile roster{std::vector<Child>{{"Maria Eduarda dos Santos Albuquerque de Oliveira e Silva Jr", 1}}};
    TestSession session{{"--roster", roster.path()}};
    skip_circle(session);
    CHECK_THAT(layout_faults(session), Catch::Equals(Lines{}));
    const std::vector<Caption> captions = session.driver().captions();
    CHECK(std::count_if(captions.begin(), captions.end(), [](const Caption& caption) {
              return caption.area.y > 100 && caption.area.height == capital_height(Face::title);
          }) == 2);
}

TEST_CASE("Among long names that begin alike, no word of a show is ever cut or covered") {
    std::vector<Child> children = numbered_children(GENERATE(8, 12, 16, 20, 35, 100));
    const Lines given{"Maria Clara", "Maria Eduarda", "Ana Beatriz", "João Guilherme", "Maria de Fátima"};
    const Lines family{" Albuquerque", " de Araújo", " da Silva", " Souza", " Vasconcelos"};
    for (std::size_t seat = 0; seat < children.size(); ++seat) {
        children[seat].name = given[seat % 5] + family[seat / 5 % 5] + family[seat / 25];
    }
    const RosterFile roster{children};
    TestSession session{{"--roster", roster.path(), "--lang", "pt"}};
    session.tap({right, right});
    for (int look = 0; look < 30; ++look) {
        session.driver().wait(0.23);
        CAPTURE(children.size(), look);
        REQUIRE_THAT(layout_faults(session), Catch::Equals(Lines{}));
    }
}

} // namespace breath
