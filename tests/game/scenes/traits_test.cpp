#include "game/duel_screen.hpp"
#include "support/edited_content.hpp"
#include "support/test_content.hpp"

// Content made of known parts reaches the screen with no code of its own.
namespace breath {
namespace {

/// Bento has a second ability, and the Saci a second trick.
Content richer_content() {
    const EditedContent edited;
    // A trait's id is unique, so the ones whose names are borrowed get others.
    edited.replace_line("heroes.toml", "[dandara.gifts", "[dandara.gifts.spare]");
    edited.replace_line("foes.toml", "[lobisomem.tricks", "[lobisomem.tricks.other]");
    edited.write("heroes.toml",
                 contents_of(edited.path() / "heroes.toml") +
                     "[bento.gifts.momentum]\nrules = [{ on = 'use', cost = 1, do = [{ guard = 50 }] }]\n");
    edited.write("foes.toml", contents_of(edited.path() / "foes.toml") +
                                  "[saci.tricks.howl]\nbeat = 'x.'\nrules = [{ on = 'round_end', when = ['odd'], do = "
                                  "[{ empower = 20 }] }]\n");
    return load_content(edited.path());
}

} // namespace

TEST_CASE("A duel shows each of a foe's tricks, and offers each of a hero's abilities") {
    const Content content = richer_content();
    TestSession session{{}, InputMethod::pad, content};
    const auto meets_saci = [](const Run& run) {
        return !run.facing && run.duel->sides[1].foe->id == "saci" && run.duel->face != 50;
    };
    continue_at(session, first_duel_where(meets_saci, "bento", content));
    CHECK(session.says("trait.swap_digits"));
    CHECK(session.says("trait.howl"));
    CHECK(session.says("ability.pocket", {{"counter", 50}}));

    const BreathDuel before = session.run().duel.value();
    session.tap({Action::increase, Action::down});
    CHECK(session.run().duel->face == before.face);
    CHECK(session.run().duel->vitals[0].shield == before.vitals[0].shield + before.sides[0].full_energy / 2);
    REQUIRE(session.wait_for({"bout.settle"}, 20));
    session.driver().wait(0.5);
    session.tap({Action::increase, Action::down});
    CHECK(session.run().duel->face == 50);
}

} // namespace breath
