#include "journey/guide.hpp"

#include "journey/way.hpp"
#include "support/catch.hpp"
#include "support/test_content.hpp"

namespace breath {
namespace {

Run guided_run(std::uint64_t seed) {
    const Content& content = built_in_content();
    return start_run(content, {.seed = seed,
                               .hero = &content.heroes.at(seed % content.heroes.size()),
                               .difficulty = &content.default_difficulty(),
                               .mode = &content.quick_mode()});
}

/// Steps to and fro, twice a second.
void pace_about(Run& run, Guide& guide, int seconds) {
    const Cell home = run.map.hero;
    const Cell beside = way_ahead(run).front();
    for (int step = 0; step < 2 * seconds; ++step) {
        apply_command(run, Walk{heading_between(run.map.hero, step % 2 == 0 ? beside : home)});
        guide.advance(run, 0.5);
    }
}

} // namespace

TEST_CASE("The way can be walked, passes items, and reaches the gate before the oil is gone") {
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        CAPTURE(seed);
        Run run = guided_run(seed);
        while (run.phase == Phase::explore) {
            REQUIRE(run.map.oil > 0);
            apply_command(run, Walk{heading_between(run.map.hero, way_ahead(run).at(0))});
        }
        CHECK(run.map.hero == run.map.gate);
        CHECK(run.satchel.size() >= 2);
    }
}

TEST_CASE("The guide alone ends every run, by commands that the rules allow") {
    int wins = 0;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        Run run = guided_run(seed);
        Guide guide;
        for (int commands = 0; !run.over(); ++commands) {
            REQUIRE(commands < 300);
            apply_command(run, guide.decide(run));
        }
        wins += run.phase == Phase::won ? 1 : 0;
    }
    CHECK(wins >= 36);
}

TEST_CASE("The guide brings a visitor who walks into a creature, and then does nothing, to the end in time") {
    // A generous allowance for acting out each command.
    constexpr double seconds_to_show = 2;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        CAPTURE(seed);
        Run run = guided_run(seed);
        Guide guide;
        const Cell creature = std::ranges::find(run.map.objects, MapObject::Kind::creature, &MapObject::kind)->at;
        double seconds = 0;
        const auto pass = [&](double time) {
            seconds += time;
            guide.advance(run, time);
        };
        while (run.phase == Phase::explore) {
            apply_command(run, Walk{heading_between(run.map.hero, way_to(run.map, creature).at(0))});
            pass(1);
        }
        REQUIRE(run.duel.value().puzzle);
        while (!run.over() && seconds < Guide::run_seconds) {
            if (const std::optional<Command> command = guide.next(run)) {
                apply_command(run, *command);
                guide.on_played();
                pass(std::holds_alternative<Walk>(*command) ? 0 : seconds_to_show);
            }
            pass(0.25);
        }
        CHECK(run.over());
    }
}

TEST_CASE("The guide leads a hero who gets nowhere, and gives it back only while the map has time") {
    Run run = guided_run(1);
    Guide guide;
    pace_about(run, guide, 8);
    CHECK_FALSE(guide.next(run));
    pace_about(run, guide, 4);
    CHECK(guide.next(run));
    guide.hand_back();
    CHECK_FALSE(guide.next(run));

    SECTION("until its share is used up") {
        guide.advance(run, 80);
    }
    SECTION("or the turn is nearly over") {
        guide.finish_within(10);
        guide.advance(run, 0.1);
    }
    SECTION("or the hero strays in the dark") {
        run.map.oil = 0;
        pace_about(run, guide, 8);
    }
    guide.hand_back();
    CHECK(guide.next(run));
}

TEST_CASE("The guide leaves alone a hero who follows the way, however slowly") {
    Run run = guided_run(1);
    Guide guide;
    for (int step = 0; step < 10; ++step) {
        apply_command(run, Walk{heading_between(run.map.hero, way_ahead(run).front())});
        guide.advance(run, 0);
        guide.advance(run, 8);
        CHECK_FALSE(guide.is_leading());
    }
}

} // namespace breath
