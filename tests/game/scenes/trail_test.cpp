#include "game/continued_run.hpp"
#include "game/layout.hpp"
#include "journey/duels.hpp"
#include "journey/loadout.hpp"
#include "scenes/common/numbers.hpp"
#include "scenes/common/tooltips.hpp"
#include "support/catch.hpp"

namespace breath {
namespace {

/// At a fork of the second land whose first path offers that good.
Run run_at_fork_with(Good good) {
    for (std::uint64_t seed = 0;; ++seed) {
        if (Run run = run_before_level(4, seed); run.fork.front().good == good) {
            return run;
        }
    }
}

/// Whether the words are on screen, however they are wrapped.
bool shows_words(TestSession& session, const std::string& words) {
    std::string shown;
    for (const Caption& caption : session.driver().captions()) {
        shown += caption.text + " ";
    }
    return shown.find(words) != std::string::npos;
}

void check_shows_guardian(TestSession& session, const BreathDuel& duel) {
    const Strings& strings = session.game().engine().strings;
    const DuelSide& foe = duel.sides[1];
    CHECK(session.reads(grouped(strings, foe.full_energy)));
    CHECK(session.reads(grouped(strings, foe.initial_power)));
    for (const Trait* trick : foe.traits) {
        CHECK(shows_words(session, trait_text(strings, *trick, foe_holder(foe.initial_power))));
    }
    for (const HeldItem& item : foe.items) {
        CHECK(session.reads(trait_name(strings, *item)));
    }
}

BreathDuel duel_on_first_path(const Run& at_fork) {
    Run run = run_after(at_fork, TakePath{0});
    begin_guardian_duel(run);
    return run.duel.value();
}

} // namespace

TEST_CASE("A path's card shows the guardian that is then met, under any boon") {
    Run run = run_at_fork_with(Good::elite);
    for (const Teller& child : run.content->children) {
        CAPTURE(child.id);
        run.teller = &child;
        ContinuedRun session{run};
        check_shows_guardian(session, duel_on_first_path(run));
    }
}

TEST_CASE("A path's card shows the good that it then gives") {
    const Good good = GENERATE(Good::spring, Good::embers, Good::shrine, Good::elite);
    const Run at_fork = run_at_fork_with(good);
    const auto after_guardian = [](Run run) {
        apply_command(run, TakePath{0});
        run.satchel = {&run.content->items.front()};
        begin_guardian_duel(run);
        run.duel->vitals[1].energy = 0;
        return run_after(run, Proceed{});
    };
    Run plain = at_fork;
    plain.fork.front() = {plain.level_index, plain.level().number, plain.fork.front().guardian};
    const Run with = after_guardian(at_fork);
    const Run without = after_guardian(plain);
    ContinuedRun session{at_fork};
    if (good == Good::elite) {
        REQUIRE(with.charms.size() == 1);
        CHECK(session.says("trail.good.elite.name", {{"charm", session.say(with.charms.front()->name_key)}}));
    } else {
        const int gain =
            with.energy - without.energy + with.embers - without.embers + with.marks_left - without.marks_left;
        CHECK(gain > 0);
        CHECK(session.says("trail.good." + name_of(good, good_names) + ".name", {{"count", gain}}));
    }
    CHECK(session.says("trail.title", {{"level", 5}}));
    CHECK(session.says("trail.number", {{"number", 47}}));
}

TEST_CASE("A family's card names the items that then gain a rank") {
    Run run = run_at_fork_with(Good::family);
    const Item& kindred = *std::ranges::find(run.content->items, run.fork.front().family, &Item::family);
    run.belt = {held(kindred)};
    ContinuedRun session{run};
    CHECK(shows_words(session, session.say("trail.good.family.ranks", {{"items", session.say(kindred.name_key)}})));
    session.choose("trail.take");
    CHECK(session.run().belt.front().rank == 2);
}

TEST_CASE("The land's boss can be read from its first fork, with its second phase and its dare") {
    Run first = run_before_level(3);
    Run last = run_before_level(5);
    first.darer = last.darer = &first.content->children.back();
    const BreathDuel duel = duel_on_first_path(last);
    REQUIRE(duel.sides[1].traits.size() == 3);
    ContinuedRun session{first, {}, GENERATE(InputMethod::keyboard, InputMethod::pad)};
    CHECK(session.says("trail.boss_on", {{"level", 6}}));
    session.tap(Action::up);
    check_shows_guardian(session, duel);
    CHECK(session.says("trail.dare"));
    session.enter();
    CHECK(session.focused().id == "trail.take");
    CHECK(session.run().phase == Phase::trail);
}

TEST_CASE("Every fork fits, with each path and the boss in view, in every language") {
    const std::string language = GENERATE(from_range(Strings::languages()));
    const Content& content = built_in_content();
    for (int level_index = 1; level_index < std::ssize(content.main_mode().levels); ++level_index) {
        Run run = run_before_level(level_index, level_index, content);
        run.darer = run.land_index() > 0 ? &content.children.at(level_index % content.children.size()) : nullptr;
        ContinuedRun session{run, {}, InputMethod::keyboard, language};
        for (const Action move : {Action::left, Action::right, Action::up}) {
            session.tap(move);
            CAPTURE(language, level_index, move);
            CHECK(layout_faults(session) == nothing_in<Lines>);
        }
    }
}

} // namespace breath
