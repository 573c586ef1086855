#include "journey/feats.hpp"

#include "journey/duel_fixture.hpp"
#include "journey/loadout.hpp"
#include "journey/runs.hpp"
#include "support/catch.hpp"

using namespace breath;

namespace {

const Feat& feat(std::string_view id) {
    return *find_id(frozen_content().feats, id);
}

RunRecord with_criticals(int serial, int count) {
    RunRecord record{.serial = serial};
    record.deeds[Deed::criticals] = count;
    return record;
}

Run win_on(int tier, const Difficulty& difficulty = frozen_content().hardest_difficulty()) {
    static const Run won = run_at(Phase::won);
    Run run = won;
    run.setup.tier = tier;
    run.setup.difficulty = &difficulty;
    return run;
}

} // namespace

TEST_CASE("a total adds up every run once, and stops at the goal") {
    const Journal journal{.history = {with_criticals(1, 10), with_criticals(2, 5)}};
    Career career{frozen_content(), journal, {with_criticals(2, 8), with_criticals(3, 1)}};
    CHECK(progress_of(career, feat("lucky_star")) == 19);
    CHECK(feats_due(career).empty());
    CHECK(nearest_feats(career).front() == &feat("lucky_star"));
    career.under_way.push_back(with_criticals(4, 50));
    CHECK(progress_of(career, feat("lucky_star")) == 30);
    CHECK(feats_due(career) == Feats{&feat("lucky_star")});
}

TEST_CASE("a best is that of one run") {
    const Journal journal{
        .history = {{.serial = 1, .stats = {.levels = 4}, .belt = {{"sieve"}, {"thunder_stone"}, {"sun_feather"}}},
                    {.serial = 2, .stats = {.levels = 5}, .belt = {{"sieve"}, {"gone"}}}}};
    const Career career{frozen_content(), journal};
    CHECK(progress_of(career, feat("halfway")) == 5);
    CHECK(progress_of(career, feat("all_primes")) == 2);
}

TEST_CASE("an earned feat unlocks its hero and its items for good") {
    const Content& content = frozen_content();
    Journal journal;
    CHECK(locking_feat(journal, content, content.heroes[0]) == nullptr);
    CHECK(locking_feat(journal, content, content.heroes[1]) == &feat("first_land"));
    CHECK(locked_items(journal, content).size() == 3);
    journal.feats = {{"first_land", 1}, {"lucky_star", 2}};
    CHECK(locking_feat(journal, content, content.heroes[1]) == nullptr);
    CHECK(locked_items(journal, content) == feat("all_primes").items);
    CHECK(progress_of({content, journal}, feat("lucky_star")) == 30);
    CHECK(feats_of_run(journal, content, 2) == Feats{&feat("lucky_star")});
}

TEST_CASE("a new player has made no progress, and every measure is used by some feat") {
    const Content& content = built_in_content();
    const Journal journal;
    CHECK(content.feats.size() >= 40);
    for (const Feat& each : content.feats) {
        CHECK(progress_of({content, journal}, each) == 0);
    }
    for (const Measure& measure : all_measures()) {
        CAPTURE(measure.name);
        CHECK(std::ranges::count(content.feats, &measure, &Feat::measure) > 0);
    }
}

TEST_CASE("tiers open one at a time, for the hero who won") {
    const Content& content = frozen_content();
    const Hero& hero = content.heroes.front();
    Journal journal;
    note_progress(journal, win_on(0, content.default_difficulty()));
    note_progress(journal, win_on(1));
    CHECK(highest_tier_open(journal, content, hero) == 0);
    for (int tier = 0; tier <= 3; ++tier) {
        CHECK(note_progress(journal, win_on(tier)));
        CHECK_FALSE(note_progress(journal, win_on(tier + 2)));
        CHECK_FALSE(note_progress(journal, win_on(0)));
        CHECK(highest_tier_won(journal, hero) == tier);
        CHECK(highest_tier_open(journal, content, hero) == std::min(tier + 1, 3));
    }
    CHECK(highest_tier_open(journal, content, content.heroes.back()) == 0);
}

TEST_CASE("a tier has the rules of those below it, on the hardest difficulty") {
    const Content& content = frozen_content();
    const Run run =
        start_run(content, {.hero = &content.heroes.front(), .difficulty = &content.default_difficulty(), .tier = 2});
    CHECK(run.setup.difficulty->id == "hard");
    CHECK(bends_of(run).has(Bend::ember_limit));
    CHECK(bends_of(run).has(Bend::foe_breath));
    CHECK_FALSE(bends_of(run).has(Bend::one_charm));
}

TEST_CASE("a win records its ending and its challenge, but a rule of the day is no challenge") {
    Run run = win_on(0);
    run.setup.daily = GENERATE(false, true);
    run.setup.challenge = &(run.setup.daily ? frozen_content().daily_rules : frozen_content().challenges).front();
    Journal journal;
    note_progress(journal, run);
    CHECK(journal.endings == std::set{run.teller->id});
    CHECK(journal.challenges.size() == (run.setup.daily ? 0U : 1U));
}

TEST_CASE("a record's seed starts the same run again") {
    const Content& content = built_in_content();
    const RunSetup setup{.seed = 77,
                         .hero = &content.heroes.back(),
                         .difficulty = &content.hardest_difficulty(),
                         .tier = 4,
                         .challenge = &content.challenges.back(),
                         .locked = locked_items({}, content)};
    RunRecord record = record_of(start_run(content, setup), 20270101);
    CHECK(setup_of(record, content) == setup);
    record.challenge = "gone";
    CHECK_FALSE(setup_of(record, content));
}

TEST_CASE_METHOD(DuelFixture, "a round counts as the deeds of its number") {
    Deeds deeds;
    start({97, 43, 100, 50, 7, 50, 99});
    for (int round = 0; round < 7; ++round) {
        duel.parry_digit = round % 2 == 1 ? std::optional{3} : std::nullopt;
        count_round(deeds, keep_roll());
    }
    CHECK(deeds == Deeds{{1, 1, 1, 3, 1, 1}});
}

TEST_CASE_METHOD(DuelFixture, "a hit is shared by how much each item enlarged it") {
    items = {item_of(5, "{ spark = 300 }"), item_of(10, "{ times = 4 }"), item_of(7, "{ strike = 50 }")};
    items[0].id = "doubles_it";
    items[1].id = "quadruples_it";
    items[2].id = "strikes";
    start({70});
    DamageShares shares;
    share_damage(shares, duel.sides[0], landing_on(70));
    CHECK(shares == DamageShares{{"", 100}, {"doubles_it", 233}, {"quadruples_it", 467}, {"strikes", 150}});
}

TEST_CASE("the shares of a run add up to all that its hero dealt") {
    Run run = new_run(GENERATE(1, 2), false, built_in_content());
    const auto bot = make_bot(BotKind::reader, 1);
    std::int64_t dealt = 0;
    while (!run.over()) {
        const Events events = apply_command(run, bot->decide(as_seen(run)));
        dealt += events.round_result ? events.round_result->damage_to(1) : 0;
    }
    std::int64_t shared = 0;
    for (const auto& [id, share] : run.damage) {
        shared += share;
    }
    // Each share is rounded.
    CHECK(std::abs(shared - dealt) <= run.stats.rounds);
}

TEST_CASE("a past run keeps its largest shares of damage, and the sum of the rest") {
    Run run = new_run(1);
    run.damage = {{"", 50}, {"a", 1},  {"b", 90}, {"c", 80}, {"d", 70},
                  {"e", 2}, {"f", 60}, {"g", 40}, {"h", 30}, {"i", 20}};
    const RunRecord record = record_of(run, 0);
    run.damage.erase("a");
    run.damage.erase("e");
    CHECK(record.damage == run.damage);
    CHECK(record.other_damage == 3);
}
