#include "game/bot_driver.hpp"
#include "journey/formulas.hpp"
#include "scenes/common/tooltips.hpp"
#include "scenes/explore/steering.hpp"
#include "support/catch.hpp"

namespace breath {
namespace {

using enum Action;

const Lines lesson{"--scene", "journey", "--seed", "3"};

} // namespace

TEST_CASE("A tap is one step, and a held direction walks on") {
    TestSession session{lesson, GENERATE(InputMethod::keyboard, InputMethod::pad)};
    const Cell start = session.run().map.hero;
    const int oil = session.run().map.oil;
    session.set(right, true);
    session.driver().wait(0.12);
    session.set(right, false);
    session.driver().wait(0.5);
    CHECK(session.run().map.hero == start + Cell{1, 0});
    CHECK(session.run().map.oil == oil - 1);
    session.set(right, true);
    session.driver().wait(1);
    CHECK(session.run().map.steps >= 8);
}

TEST_CASE("Quick taps are none of them lost") {
    TestSession session{lesson};
    for (const Action direction : {right, left, right, left}) {
        session.tap(direction);
        session.driver().wait(0.12);
    }
    session.driver().wait(0.5);
    CHECK(session.run().map.steps == 4);
}

TEST_CASE("A stick held diagonally, or two keys, walk a staircase") {
    TestSession session{lesson};
    const Cell start = session.run().map.hero;
    if (GENERATE(true, false)) {
        session.driver().tilt_stick(1, {0.7, -0.68});
    } else {
        session.set(right, true);
        session.set(up, true);
    }
    session.driver().wait(0.3);
    const Cell moved = session.run().map.hero - start;
    CHECK(moved.x >= 1);
    CHECK(moved.y <= -1);
}

TEST_CASE("A corner in the way is rounded, and a wall is not") {
    TestSession session{lesson};
    Steering steering{session.game().engine().input};
    Map map{.terrain = {5, 5, Terrain::ground}, .hero = {1, 2}};
    map.terrain[{2, 2}] = map.terrain[{2, 1}] = Terrain::rock;
    steering.press(right);
    CHECK(steering.next(map) == Heading::south);
    map.terrain[{2, 3}] = Terrain::rock;
    steering.press(right);
    CHECK(steering.next(map) == Heading::east);
}

TEST_CASE("A click walks there") {
    TestSession session{lesson};
    const Cell start = session.run().map.hero;
    const std::vector<Caption> pictures = session.driver().view().pictures;
    const auto hero =
        std::find_if(pictures.begin(), pictures.end(), [](const Caption& it) { return it.text == "idle_down"; });
    REQUIRE(hero != pictures.end());
    session.click(Point{hero->area.centre().x + 48, hero->area.bottom() - 6});
    CHECK(session.run().map.hero == start + Cell{2, 0});
}

TEST_CASE("The map shows exactly what an item adds to the tally") {
    TestSession session{lesson};
    BotDriver bot_driver{session, recorded_run("seed-3")};
    const auto beside = [](const std::string& id) {
        return [id](const Run& run) {
            return std::any_of(run.map.objects.begin(), run.map.objects.end(), [&](const MapObject& object) {
                return object.item->id == id && steps_between(object.at, run.map.hero) == 1;
            });
        };
    };
    bot_driver.play_until(beside("sun_feather"));
    CHECK(session.says("explore.adds", {{"signed", "+63"}}));
    bot_driver.play_until(beside("muiraquita"));
    // 5 and 10: the 3 already has 15.
    CHECK(session.says("explore.adds", {{"signed", "+15"}}));
}

TEST_CASE("With the lantern out, each step costs the energy that the screen says") {
    TestSession session{lesson};
    for (int step = 0; session.run().map.oil > 0; ++step) {
        session.tap(step % 2 == 0 ? left : right);
        session.driver().wait(0.2);
    }
    const int cost = dark_step_cost(session.run());
    const int energy = session.run().energy;
    CHECK(session.says("explore.dark", {{"cost", cost}}));
    session.tap(up);
    CHECK(session.run().energy == energy - cost);
}

TEST_CASE("Losing the pad on the map pauses, and nothing moves meanwhile") {
    TestSession session{lesson, InputMethod::pad};
    session.set(right, true);
    session.driver().unplug(1);
    const int steps = session.run().map.steps;
    session.driver().wait(1);
    CHECK(session.scene() == "pause");
    CHECK(session.run().map.steps == steps);
}

} // namespace breath
