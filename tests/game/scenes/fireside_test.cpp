#include "data/saves/journey_files.hpp"
#include "game/bot_driver.hpp"
#include "game/data_folder.hpp"
#include "game/layout.hpp"
#include "journey/fireside_choices.hpp"
#include "journey/quick.hpp"
#include "journey/runs.hpp"
#include "support/catch.hpp"

namespace breath {
namespace {

/// A game that has been continued at the campfire of a saved run.
struct AtCampfire {
    AtCampfire(const Run& run, const Lines& flags, InputMethod method = InputMethod::keyboard)
        : session{saved(run, flags), method} {
        session.choose("journey.continue");
        REQUIRE(session.scene() == "fireside");
    }

    Lines saved(const Run& run, const Lines& flags) const {
        JourneyFiles{folder.path(), frozen_content()}.save(SavedRuns{run});
        return in_folder(folder, flags);
    }

    ScratchFolder folder;
    TestSession session;
};

} // namespace

TEST_CASE("Each outcome of the campfire can be picked, and is then what the count gives") {
    const Run dealt = run_at(Phase::fireside);
    const Sitters& sitters = dealt.fireside.sitters;
    for (const FiresideChoice& choice : fireside_choices(dealt)) {
        AtCampfire game{dealt, {}, choice.winner % 2 == 0 ? InputMethod::keyboard : InputMethod::pad};
        TestSession& session = game.session;
        pick_at_fireside(session, choice);
        CHECK(session.says("fireside.swap_" + name_of(choice.swap.kind, swap_names)));
        CHECK(session.focused().id == "campfire.start");
        session.enter();
        CHECK(session.run().teller == sitters.at(choice.winner).teller);
        CHECK(session.run().darer == sitters.at(choice.first_out).teller);
    }
}

TEST_CASE("The campfire shows the rule and the next boss, and its count announces the boon and the dare") {
    AtCampfire game{run_at(Phase::fireside), {"--lang", GENERATE(from_range(Strings::languages()))}};
    TestSession& session = game.session;
    CHECK(session.says("fireside.rule"));
    CHECK(session.says("cast.cuca.name"));
    CHECK(layout_faults(session) == nothing_in<Lines>);
    session.click("fireside.winner", 1);
    session.click("campfire.start");
    REQUIRE(session.confirm_until({"fireside.dared"}));
    CHECK(session.sees(session.say(session.run().teller->boon.name_key)));
    CHECK(session.sees(session.say(session.run().darer->dare.name_key)));
}

TEST_CASE("Each trick of each next boss fits at the campfire") {
    const std::string language = GENERATE(from_range(Strings::languages()));
    Run run = run_at(Phase::fireside);
    for (const int level : {2, 5, 8, 11}) {
        CAPTURE(language, level);
        play_until(run, BotKind::greedy,
                   [&](const Run& now) { return now.phase == Phase::fireside && now.level_index == level; });
        AtCampfire game{run, {"--lang", language}};
        for (int trick = 0; trick < 2; ++trick) {
            CHECK(layout_faults(game.session) == nothing_in<Lines>);
            game.session.driver().wait(5);
        }
    }
}

TEST_CASE("The five-minute Journey's campfire takes two presses, and scores what it showed") {
    TestSession session{{"--scene", "quick", "--seed", "2"}};
    session.enter();
    BotDriver{session, Ending::won}.play_until([](const Run& now) { return now.phase == Phase::fireside; });
    REQUIRE(session.wait_for({"quick.fireside"}, 5));
    session.driver().wait(1);
    const Run run = session.run();
    CHECK_FALSE(session.has_control("fireside.first_out"));
    const int winner = choice_of(run, {}).winner;
    const std::vector<FiresideChoice> choices = fireside_choices(run);
    const int points = points_per_token * std::ranges::find(choices, winner, &FiresideChoice::winner)->token;
    CHECK(session.says("quick.worth", {{"points", points}}));
    session.enter();
    session.enter();
    REQUIRE(session.run().phase == Phase::tale);
    CHECK(campfire_points(session.run()) == points);
}

} // namespace breath
