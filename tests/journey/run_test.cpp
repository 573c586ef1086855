#include <set>

#include "journey/deals.hpp"
#include "journey/formulas.hpp"
#include "journey/progress.hpp"
#include "journey/random_streams.hpp"
#include "journey/runs.hpp"
#include "rules/energy.hpp"
#include "support/catch.hpp"

using namespace breath;

namespace {

/// Commands of every kind, with indices that run past both ends.
std::vector<Command> candidate_commands(const Run& run) {
    std::vector<Command> all{Train{}, Proceed{}, DuelMove{DuelMove::Kind::reroll}, DuelMove{DuelMove::Kind::ability}};
    all.insert(all.end(), {Walk{Heading::north}, Walk{Heading::south}, Walk{Heading::west}, Walk{Heading::east}});
    for (int index = -1; index <= 6; ++index) {
        const Swap swap{index % 2 == 0 ? Swap::Kind::seats : Swap::Kind::tokens, index, 4};
        all.insert(all.end(), {TakePath{index}, SwapItem{index}, Accept{index}, Buy{index}, Keep{0, index},
                               Keep{index, 0}, Preview{swap}, StartCount{swap}});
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
    return std::tuple{run.phase,
                      run.level_index,
                      run.energy,
                      run.power,
                      run.belt,
                      run.satchel,
                      run.perks,
                      run.teller,
                      run.facing,
                      run.dice.state(),
                      run.map.hero,
                      run.map.oil,
                      objects,
                      duel.vitals,
                      duel.face,
                      run.stats.rounds,
                      run.rest.kept,
                      run.rest.ware,
                      run.fireside.previews};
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
    run.map.creature_rng = Random{77};
    const Encounter host{.offers = {{level_action("oil", 1)}}};
    run.map.objects = {{.kind = MapObject::Kind::oil, .at = {25, 0}},
                       {.kind = MapObject::Kind::encounter, .at = {2, 0}, .encounter = &host}};
    apply_command(run, eastward);
    apply_command(run, eastward);
    const Run seen = as_seen(run);
    CHECK(seen.setup.seed == 0);
    CHECK(seen.dice.state() == Dice{0}.state());
    CHECK(seen.map.creature_rng.state() == 0);
    REQUIRE(seen.map.objects.size() == 1);
    CHECK(seen.map.objects.at(seen.facing.value()).encounter == &host);
}

TEST_CASE("the lesson is level 20 with a 3 and a 5, and its gate opens once both are picked up") {
    Run run = new_run(0, true);
    CHECK_FALSE(gate_is_open(run));
    play_until(run, BotKind::passive, [](const Run& now) { return now.phase == Phase::tally; });
    CHECK(run.path.number == 20);
    CHECK(run.stats.gathered == 78);
}

TEST_CASE("each tally is the energy rule on the satchel alone, and each guardian gives power") {
    Run run = new_run(4);
    run.energy = 50'000;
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
        CHECK(run.power - before.power == run.level().reward);
    }
}

TEST_CASE("a rest keeps one item, sells one, and trains at a rising price that never takes the last energy") {
    Run run = run_at(Phase::rest);
    const Run before = run;
    apply_command(run, Keep{0, 1});
    CHECK_FALSE(allows(run, Keep{0, 2}));
    apply_command(run, Buy{2});
    CHECK_FALSE(allows(run, Buy{3}));
    CHECK(run.belt == Items{before.belt[0], before.satchel[0], before.rest.ware});
    apply_command(run, Train{});
    CHECK(run.power == before.power + run.level().training);
    CHECK(run.energy == before.energy - ware_price(before) - training_price(before));
    CHECK(training_price(run) > training_price(before));
    run.energy = training_price(run);
    CHECK_FALSE(allows(run, Train{}));
}

TEST_CASE("perks count against the guardian, and not against a creature") {
    Run run = run_on_a_road();
    run.power = 200;
    run.map.objects = {{.kind = MapObject::Kind::creature, .foe = run.land().foes.front()}};
    apply_deal(run, {level_action("shield", 50), level_action("scorch", 10), level_action("wound", 25),
                     level_action("weaken", 20)});
    begin_duel(run, 0);
    CHECK(run.duel.value().vitals[0].shield == 0);
    begin_duel(run, std::nullopt);
    const auto [hero, foe] = run.duel.value().vitals;
    CHECK(hero.shield == 100);
    CHECK(foe.burn == 20);
    CHECK(foe.energy == guardian_vitals(run, run.path).energy * 3 / 4);
    CHECK(foe.power == guardian_vitals(run, run.path).power * 4 / 5);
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
    apply_command(run, Train{});
    CHECK(run.power == max_run_power);
    CHECK_FALSE(allows(run, Train{}));
    play_until(run, BotKind::greedy, [](const Run& now) { return now.over(); });
    CHECK(run.phase == Phase::won);
    CHECK(run.power <= max_run_power);
}

TEST_CASE("the fireside allows a few previews, and the previewed winner becomes the teller") {
    Run run = run_at(Phase::fireside);
    const std::vector<Swap> swaps = all_swaps();
    for (int preview = 1; preview <= run.content->trail.previews; ++preview) {
        apply_command(run, Preview{swaps[preview]});
    }
    CHECK_FALSE(allows(run, Preview{swaps.back()}));
    const Teller* previewed = &winner_of(swapped(run.fireside.sitters, swaps[1]));
    apply_command(run, StartCount{swaps[1]});
    CHECK(run.teller == previewed);
}
