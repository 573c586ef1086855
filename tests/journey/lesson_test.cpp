#include "journey/formulas.hpp"
#include "journey/journal.hpp"
#include "journey/loadout.hpp"
#include "journey/runs.hpp"
#include "support/catch.hpp"

using namespace breath;

namespace {

/// Whether nothing that the run holds or offers needs an idea beyond these.
bool uses_only(const Run& run, IdeaSet known) {
    IdeaSet used = 0;
    const auto note = [&](const Item* item) { used |= item != nullptr ? item->needs : 0; };
    std::ranges::for_each(carried(run), note, &HeldItem::item);
    std::ranges::for_each(run.map.objects, note, &MapObject::item);
    for (const MapObject& object : run.map.objects) {
        used |= object.kind == MapObject::Kind::chest ? idea_set(Idea::embers) : 0;
    }
    if (run.duel) {
        std::ranges::for_each(run.duel->sides[1].items, note, &HeldItem::item);
        used |= run.duel->has_parries || !run.duel->sides[1].heavy.empty() ? idea_set(Idea::parries) : 0;
    }
    used |= run.marks_left > 0 ? idea_set(Idea::marks) : 0;
    used |= run.rest.wares.empty() && !allows(run, Restock{}) ? 0 : idea_set(Idea::embers);
    return includes(known, used);
}

} // namespace

TEST_CASE("a first run begins with a die already rolled, and its creature leaves its prize even if it wins") {
    Run run = new_run(0, true);
    REQUIRE(run.phase == Phase::duel);
    CHECK(run.duel->puzzle.has_value());
    apply_command(run, DuelMove{DuelMove::Kind::flee});
    apply_command(run, Proceed{});
    CHECK(run.satchel == Items{run.content->lesson.items.front()});
}

TEST_CASE("the lesson's number is 20, it has a 3 and a 5, and its gate opens once both are picked up") {
    Run run = new_run(0, true);
    CHECK_FALSE(gate_is_open(run));
    play_until(run, BotKind::passive, [](const Run& now) { return now.phase == Phase::tally; });
    CHECK(run.path.number == 20);
    CHECK(run.stats.gathered == 78);
}

TEST_CASE("a first run brings in one idea on each level, and shows nothing of it before") {
    for (std::uint64_t seed = 0; seed < 40; seed += 4) {
        Run run = new_run(seed, true);
        run.energy = 50'000;
        Journal journal;
        IdeaSet known = idea_set(Idea::blowing, Idea::spark, Idea::tally);
        for (const Idea next : {Idea::echo, Idea::embers, Idea::marks, Idea::parries}) {
            const int level = run.level_index;
            CAPTURE(seed, level);
            REQUIRE(run.ideas_at(level) == known);
            play_until(run, BotKind::greedy, [&](const Run& now) {
                REQUIRE((now.level_index > level || uses_only(now, known)));
                return now.level_index > level;
            });
            note_progress(journal, run);
            CHECK(has_learnt(journal, static_cast<Idea>(static_cast<int>(next) - 1)));
            CHECK_FALSE(has_learnt(journal, next));
            known |= idea_set(next);
        }
        CHECK(run.ideas_at(run.level_index) == all_ideas);
    }
}

TEST_CASE("the five-minute Journey uses only blowing, Spark, the tally and Echo") {
    const Content& content = built_in_content();
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Run run = start_run(content, {.seed = seed,
                                      .hero = &content.heroes.at(seed % content.heroes.size()),
                                      .difficulty = &content.default_difficulty(),
                                      .mode = &content.quick_mode()});
        play_until(run, BotKind::greedy, [](const Run& now) {
            REQUIRE(uses_only(now, idea_set(Idea::blowing, Idea::spark, Idea::tally, Idea::echo)));
            return false;
        });
    }
}
