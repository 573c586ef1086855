#include "journey/bots/habits.hpp"
#include "journey/runs.hpp"
#include "support/catch.hpp"

using namespace breath;

TEST_CASE("the habit weakest takes the weaker guardian, and of equals the good that it prefers") {
    Run run = new_run(1);
    const Foe usual = *run.land().foes.front();
    Foe strong = usual;
    strong.energy *= 2;
    const int number = run.mode().levels.at(1).number;
    run.phase = Phase::trail;
    run.fork = {{1, number, &usual, Good::embers}, {1, number, &strong, Good::spring}};
    const auto choice = [&](Habit::Kind kind) {
        return std::get<TakePath>(planner_with_habit({kind, {"spring"}}, nullptr)->decide(run)).index;
    };
    CHECK(choice(Habit::Kind::weakest) == 0);
    CHECK(choice(Habit::Kind::trail) == 1);
    run.fork[1].guardian = &usual;
    CHECK(choice(Habit::Kind::weakest) == 1);
}
