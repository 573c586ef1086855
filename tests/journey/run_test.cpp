#include <set>

#include "journey/deals.hpp"
#include "journey/duel_fixture.hpp"
#include "journey/duels.hpp"
#include "journey/fireside_choices.hpp"
#include "journey/loadout.hpp"
#include "journey/random_streams.hpp"
#include "journey/runs.hpp"
#include "rules/energy.hpp"
#include "support/catch.hpp"

using namespace breath;

namespace {

/// Commands of every kind, with indices that run past both ends.
std::vector<Command> candidate_commands(const Run& run) {
    std::vector<Command> all{Restock{}, Proceed{}, DuelMove{DuelMove::Kind::flee}, DuelMove{DuelMove::Kind::reroll},
                             DuelMove{DuelMove::Kind::ability}};
    all.insert(all.end(), {Walk{Heading::north}, Walk{Heading::south}, Walk{Heading::west}, Walk{Heading::east}});
    for (int index = -1; index <= 6; ++index) {
        const Swap swap{index % 2 == 0 ? Swap::Kind::seats : Swap::Kind::tokens, index, 4};
        all.insert(all.end(), {TakePath{index}, SwapItem{index}, Accept{index}, Buy{index, 0}, Buy{0, index},
                               RaiseRank{index}, Carve{index, 3 * index}, MarkStone{18 * index}, TakeCharm{index},
                               Keep{0, index}, Keep{index, 0}, StartCount{swap}});
        all.emplace_back(DuelMove{DuelMove::Kind::blow, (run.duel ? run.duel->face : 0) + 3 * (index - 2)});
    }
    return all;
}

/// A random allowed command. A random walk would take too long to find the gate, so steps are biased towards it.
Command random_command(const Run& run, const Grid<int>& to_gate, Random& random) {
    if (run.phase == Phase::explore && random.between(0, 2) == 0) {
        if (const std::optional<Heading> way = heading_towards(run.map, to_gate, run.map.hero)) {
            return Walk{*way};
        }
    }
    std::vector<Command> open = candidate_commands(run);
    std::erase_if(open, [&](const Command& command) { return !allows(run, command); });
    REQUIRE_FALSE(open.empty());
    return pick(open, random);
}

/// Enough of a run's state to tell whether a command has changed it.
auto fingerprint(const Run& run) {
    std::vector<std::tuple<int, int, const Item*, bool>> objects;
    objects.reserve(run.map.objects.size());
    for (const MapObject& object : run.map.objects) {
        objects.emplace_back(object.at.x, object.at.y, object.item, object.spent);
    }
    const BreathDuel duel = run.duel.value_or(BreathDuel{});
    return std::tuple{run.phase,  run.level_index, run.energy, run.power,        run.belt,      run.satchel,
                      run.perks,  run.teller,      run.facing, run.dice.state(), run.map.hero,  run.map.oil,
                      objects,    duel.vitals,     duel.face,  run.stats.rounds, run.rest.kept, run.rest.wares,
                      run.embers, run.marks,       run.charms, run.darer};
}

} // namespace

TEST_CASE("random commands never reach a dead end, and a refused command changes nothing") {
    std::set<Phase> phases;
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        CAPTURE(seed);
        Random random{seed};
        Run run = new_run(seed);
        // Without a boost, random play would never reach the later lands.
        run.power *= seed % 2 == 0 ? 1 : 200;
        run.energy *= seed % 2 == 0 ? 1 : 900;
        Grid<int> to_gate;
        for (int commands = 0; !run.over(); ++commands) {
            if (run.phase == Phase::explore && run.map.steps == 0) {
                to_gate = distances_from(run.map, run.map.gate);
            }
            const Command any = pick(candidate_commands(run), random);
            if (!allows(run, any) && (run.phase != Phase::explore || commands % 16 == 0)) {
                const auto before = fingerprint(run);
                REQUIRE_THROWS_AS(apply_command(run, any), std::invalid_argument);
                REQUIRE((fingerprint(run) == before));
            }
            apply_command(run, random_command(run, to_gate, random));
            phases.insert(run.phase);
            REQUIRE((commands < 50'000 && (run.energy > 0 || run.duel)));
        }
        for (const Command& command : candidate_commands(run)) {
            REQUIRE_FALSE(allows(run, command));
        }
    }
    CHECK(phases.size() == phase_names.size());
}

TEST_CASE("a seed gives the same run, and a copy continues as the original would") {
    const auto never = [](const Run& /*run*/) { return false; };
    Run first = new_run(5);
    Run second = new_run(5);
    Run other = new_run(9);
    for (Run* run : {&first, &second, &other}) {
        play_until(*run, BotKind::planner, [](const Run& now) { return now.level_index == 2; });
    }
    CHECK((fingerprint(first) == fingerprint(second)));
    CHECK((fingerprint(first) != fingerprint(other)));
    Run copy = first;
    play_until(first, BotKind::greedy, never);
    play_until(copy, BotKind::greedy, never);
    CHECK((fingerprint(first) == fingerprint(copy)));
}

TEST_CASE("a run as seen holds no seed, no dice, and nothing from under the fog") {
    Run run = run_on_a_road();
    run.setup.seed = 77;
    const Encounter host{.offers = {{level_action("oil", 1)}}};
    run.map.objects = {{.kind = MapObject::Kind::oil, .at = {25, 0}},
                       {.kind = MapObject::Kind::encounter, .at = {2, 0}, .encounter = &host}};
    apply_command(run, eastward);
    apply_command(run, eastward);
    const Run seen = as_seen(run);
    CHECK(seen.setup.seed == 0);
    CHECK(seen.dice.state() == Dice{0}.state());
    REQUIRE(seen.map.objects.size() == 1);
    CHECK(seen.map.objects.at(seen.facing.value()).encounter == &host);
}

TEST_CASE("each tally is the energy rule on the satchel alone, and each guardian gives power") {
    Run run = new_run(4);
    run.energy = 50'000;
    run.power = 9'000;
    while (!run.is_last_level()) {
        play_until(run, BotKind::greedy, [](const Run& now) { return now.duel && now.duel->winner() && !now.facing; });
        std::vector<std::int64_t> bases;
        for (const Item* item : run.satchel) {
            bases.push_back(item->base);
        }
        const Run before = run;
        apply_command(run, Proceed{});
        REQUIRE(run.phase == Phase::tally);
        CHECK(run.energy - before.energy == static_cast<int>(level_energy(run.path.number, bases)));
        CHECK(run.power - before.power == 4);
    }
}

TEST_CASE("perks count against the guardian, and not against a creature") {
    Run run = run_on_a_road();
    run.energy = 200;
    run.map.objects = {{.kind = MapObject::Kind::creature, .foe = run.land().foes.front()}};
    const Vitals plain = guardian_vitals(run, run.path);
    apply_deal(run, {level_action("shield", 50), level_action("scorch", 10), level_action("wound", 25),
                     level_action("weaken", 20)});
    begin_puzzle(run, 0);
    CHECK(run.duel.value().vitals[0].shield == 0);
    begin_guardian_duel(run);
    const auto [hero, foe] = run.duel.value().vitals;
    CHECK(hero.shield == 100);
    CHECK(foe.burn == foe.energy / 10);
    CHECK(foe.energy == plain.energy * 3 / 4);
    CHECK(foe.power == plain.power * 4 / 5);
}

TEST_CASE("at least three children can win at every fireside, and the last teller sits out") {
    const Content& content = frozen_content();
    Random random{1};
    for (int fire = 0; fire < 500; ++fire) {
        const Teller* last = pick(pointers_to(content.children), random);
        const Fireside fireside = gather(content, last, random);
        std::set<const Teller*> winners;
        for (const Swap& swap : all_swaps()) {
            winners.insert(&winner_of(swapped(fireside.sitters, swap)));
        }
        REQUIRE(winners.size() >= 3);
        REQUIRE_FALSE(winners.contains(last));
    }
}

TEST_CASE("No gain takes a hero past what a duel can hold") {
    Run run = run_at(Phase::rest, 1);
    run.energy = max_run_energy;
    run.power = max_run_power - 1;
    apply_deal(run, {level_action("energy", 100)});
    CHECK(run.energy == max_run_energy);
    apply_deal(run, {level_action("power", 5)});
    CHECK(run.power == max_run_power);
    play_until(run, BotKind::greedy, [](const Run& now) { return now.over(); });
    CHECK(run.phase == Phase::won);
    CHECK(run.power <= max_run_power);
}

TEST_CASE("the count gives the winner's boon until the next boss is beaten, and the first child out sets the dare") {
    Run run = run_at(Phase::fireside);
    const std::vector<Teller>& children = run.content->children;
    // With the first two tokens swapped, this is the circle of the rules' example: 7, 9, 5, 12, 8.
    run.fireside.sitters = {
        {&children[0], 9}, {&children[1], 7}, {&children[2], 5}, {&children[3], 12}, {&children[4], 8}};
    CHECK_FALSE(allows(run, StartCount{{Swap::Kind::seats, 1, 1}}));
    apply_command(run, StartCount{{Swap::Kind::tokens, 0, 1}});
    CHECK(run.teller == &children[1]);
    CHECK(run.darer == &children[2]);
    play_until(run, BotKind::greedy, [&](const Run& now) {
        const bool is_spent = now.level_index == 5 && now.phase == Phase::tally;
        REQUIRE(std::ranges::count(hero_traits(now), &children[1].boon) == (is_spent ? 0 : 1));
        return is_spent;
    });
    CHECK(run.phase == Phase::tally);
}

TEST_CASE("the choices at a campfire hold the outcome of every swap, each once") {
    const Run run = run_at(Phase::fireside, GENERATE(0, 1, 2, 3));
    const std::vector<FiresideChoice> choices = fireside_choices(run);
    for (const Swap& swap : all_swaps()) {
        const Run after = run_after(run, StartCount{swap});
        CHECK(std::ranges::count_if(choices, [&](const FiresideChoice& choice) {
                  return run.fireside.sitters.at(choice.winner).teller == after.teller &&
                         run.fireside.sitters.at(choice.first_out).teller == after.darer;
              }) == 1);
    }
}

TEST_CASE("a campfire's typical hits allow for the boon, and then for the dare") {
    Run run = run_at(Phase::fireside);
    const Teller child{.boon = gift_of("{ on = 'fire', do = [{ times = 2 }] }"),
                       .dare = gift_of("{ on = 'before_hit', do = [{ block = 75 }] }")};
    run.fireside.sitters.assign(Fireside::seats, {&child, 2});
    run.belt.clear();
    run.charms.clear();
    run.marks.reset();
    run.power = 300;
    const TypicalHits hits = typical_hits_after(run, {});
    CHECK(hits.with_boon == (55 * 200 + 26 * 240 + 7 * 400) / 101);
    CHECK(hits.past_dare == (55 * 50 + 26 * 60 + 7 * 100) / 101);
}

TEST_CASE("a simulation gives the same runs in the same order on any number of threads") {
    const Content& content = frozen_content();
    const auto simulate_on = [&](unsigned threads) {
        std::vector<std::uint64_t> seeds;
        const SimulationResult result = simulate(
            content, {.bot = BotKind::greedy,
                      .runs = 12,
                      .difficulty = &content.default_difficulty(),
                      .threads = threads,
                      .on_run = [&](const Run& run, const RunLog& /*log*/) { seeds.push_back(run.setup.seed); }});
        return std::pair{result, seeds};
    };
    const auto alone = simulate_on(1);
    CHECK(alone.first.runs == 12);
    CHECK((simulate_on(2) == alone));
    CHECK((simulate_on(16) == alone));
}

TEST_CASE("a simulated bot plays as one that is shown only the run as seen") {
    const BotKind kind = GENERATE(BotKind::passive, BotKind::greedy, BotKind::reader, BotKind::planner);
    const Content& content = frozen_content();
    Run simulated;
    simulate(content, {.bot = kind,
                       .runs = 1,
                       .difficulty = &content.default_difficulty(),
                       .on_run = [&](const Run& run, const RunLog& /*log*/) { simulated = run; }});
    Run shown = start_run(content, simulated.setup);
    play_until(shown, kind, [](const Run& /*run*/) { return false; });
    CHECK((fingerprint(shown) == fingerprint(simulated)));
}
