#include "journey/bots/bot.hpp"
#include "journey/duels.hpp"
#include "journey/item_facts.hpp"
#include "journey/outlook.hpp"
#include "journey/trail.hpp"
#include "support/catch.hpp"
#include "support/test_content.hpp"

namespace breath {
namespace {

Run outlook_run(const Content& content, std::uint64_t seed, bool teaching = false) {
    return start_run(content, {seed, &content.heroes.front(), &content.difficulties.front(), teaching});
}

/// Goes by the rules from the rest to the next fork.
Run at_next_fork(Run run, Bot& bot) {
    apply_command(run, Proceed{});
    while (run.phase != Phase::trail) {
        apply_command(run, bot.decide(as_seen(run)));
    }
    return run;
}

bool foretells(const std::vector<FoeAhead>& foes, const Run& entered) {
    Run fighting = entered;
    begin_guardian_duel(fighting);
    return std::ranges::any_of(foes, [&](const FoeAhead& foe) {
        return foe.path.level_index == entered.level_index && foe.path.guardian == entered.path.guardian &&
               foe.vitals.energy == fighting.duel->sides[1].full_energy &&
               foe.vitals.power == fighting.duel->sides[1].initial_power;
    });
}

} // namespace

TEST_CASE("The guardians that a rest foretells are those of both paths, with the figures that their duels start on") {
    const std::uint64_t seed = GENERATE(range(1, 7));
    Run run = outlook_run(built_in_content(), seed, seed % 2 == 0);
    const std::unique_ptr<Bot> bot = reader_bot();
    int paths = 0;
    while (!run.over()) {
        const Command command = bot->decide(as_seen(run));
        if (run.phase == Phase::rest && std::holds_alternative<Proceed>(command)) {
            const std::vector<FoeAhead> foes = foes_ahead(run);
            const Run fork = at_next_fork(run, *bot);
            CAPTURE(seed, run.level_index);
            for (int path = 0; path < std::ssize(fork.fork); ++path, ++paths) {
                CHECK(foretells(foes, run_after(fork, TakePath{path})));
            }
            // The same holds for the boss, while the hero gains no charm that changes foes.
            Run at_boss = fork;
            at_boss.level_index = foes.back().path.level_index;
            at_boss.fork = generate_fork(at_boss, at_boss.level_index);
            CHECK(at_boss.ends_land());
            CHECK(foretells(foes, run_after(at_boss, TakePath{0})));
        }
        apply_command(run, command);
    }
    CHECK(paths > 0);
}

TEST_CASE("An item's facts tell of missing kin and of growth") {
    const Content& content = frozen_content();
    Run run = outlook_run(content, 1);
    const auto lacks_kin = [&](const Item& item) { return item_facts(run, item).lacks_kin; };
    const Item& multiplier = *std::ranges::find_if(content.items, lacks_kin);
    const Item& relative = *std::ranges::find_if(
        content.items, [&](const Item& item) { return item.family == multiplier.family && &item != &multiplier; });
    run.belt.push_back(held(multiplier));
    CHECK(lacks_kin(multiplier));
    run.satchel.push_back(&relative);
    CHECK_FALSE(lacks_kin(multiplier));
    run.phase = Phase::rest;
    CHECK(lacks_kin(multiplier));

    const Item& grower = *std::ranges::find(content.items, true, &Item::keeps_counter);
    run.counters[grower.name_key] = 7;
    CHECK(item_facts(run, grower).count == 7);
    CHECK_FALSE(item_facts(run, multiplier).count);
}

} // namespace breath
