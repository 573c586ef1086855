#include "game/bot_driver.hpp"
#include "support/edited_content.hpp"
#include "support/test_content.hpp"

// Content made of known parts reaches the screen with no code of its own.
namespace breath {
namespace {

/// Bento has a second ability and an item that grows, and the lesson's foe has a second trick.
Content richer_content() {
    const EditedContent edited;
    edited.replace_line(
        "items.toml", R"(rules = [{ on = "fire", roll = "own", when = ["base"], do = [{ strike = 24, plus = 75)",
        "rules = [{ on = 'fire', when = ['prime'], do = [{ strike = 5, plus = 5, per = 'counter' }, { count = 1 }] }]");
    edited.replace_line("heroes.toml", "[dandara.gifts", "[dandara.gifts.spare]");
    edited.write("heroes.toml",
                 contents_of(edited.path() / "heroes.toml") +
                     "[bento.gifts.momentum]\nrules = [{ on = 'use', cost = 1, do = [{ guard = 50 }] }]\n");
    edited.replace_line("foes.toml", "[lobisomem.tricks", "[lobisomem.tricks.other]");
    edited.write("foes.toml", contents_of(edited.path() / "foes.toml") +
                                  "[saci.tricks.howl]\nbeat = 'x.'\nrules = [{ on = 'round_end', when = ['odd'], do = "
                                  "[{ empower = 20 }] }]\n");
    return load_content(edited.path());
}

} // namespace

TEST_CASE("A duel shows each of a foe's tricks, and offers each of a hero's abilities") {
    const Content content = richer_content();
    TestSession session{{"--hero", "bento", "--seed", "1"}, InputMethod::pad, content};
    BotDriver{session, recorded_run("seed-1")}.play_until([](const Run& run) { return run.phase == Phase::duel; });
    REQUIRE(session.wait_for({"bout.settle"}, 20));
    session.driver().wait(0.5);
    CHECK(session.says("trait.swap_digits"));
    CHECK(session.says("trait.howl"));
    CHECK(session.says("ability.pocket", {{"counter", 50}}));

    const int face = session.run().duel->face;
    session.tap({Action::increase, Action::down});
    CHECK(session.run().duel->face == face);
    CHECK(session.run().duel->vitals[0].shield == 17);
    REQUIRE(session.wait_for({"bout.settle"}, 20));
    session.driver().wait(0.5);
    session.tap({Action::increase, Action::down});
    CHECK(session.run().duel->face == 50);
}

} // namespace breath
