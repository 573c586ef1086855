#include "data/saves/formats.hpp"
#include "journey/deals.hpp"

namespace breath {
namespace {

constexpr int most_rounds = 999'999;
constexpr int most_trainings = 999;
constexpr int most_percent = 2'000;
/// Of breath, rerolls and the like.
constexpr int most_pips = 99;
constexpr std::size_t most_paths = 2;

void serialize(const JsonArchive& archive, Items& items, const Content& content) {
    archive.list(items, most_carried,
                 [&](const JsonArchive& slot, const Item*& item) { slot.entry(item, content.items); });
}

void serialize(const JsonArchive& archive, RunSetup& setup, const Content& content) {
    archive["seed"].seed(setup.seed);
    archive["hero"].entry(setup.hero, content.heroes);
    archive["difficulty"].entry(setup.difficulty, content.difficulties);
    archive["teaching"].flag(setup.teaching);
    archive["daily"].flag(setup.daily);
    archive["serial"].number(setup.serial, 0, most_counted);
}

void serialize_perks(const JsonArchive& archive, Run& run) {
    const auto perk = [&](Stat stat, int low, int high) {
        archive[name_of(stat, stat_names)].number(run.perks.at(static_cast<std::size_t>(stat)), low, high);
    };
    perk(Stat::breath, -most_pips / 2, most_pips / 2);
    for (const Stat stat : {Stat::satchel, Stat::rerolls, Stat::hush}) {
        perk(stat, 0, most_pips / 2);
    }
    for (const Stat stat : {Stat::discount, Stat::shield, Stat::scorch, Stat::weaken, Stat::wound}) {
        perk(stat, 0, most_percent);
    }
}

void serialize(const JsonArchive& archive, Path& path, const Content& content) {
    archive["number"].number(path.number, 2, max_roll);
    archive["guardian"].entry(path.guardian, content.foes);
    archive["lowest_base"].number(path.bases.low, 1, highest_base);
    archive["highest_base"].number(path.bases.high, path.bases.low, highest_base);
}

void serialize(const JsonArchive& archive, DuelSide& side, Vitals& vitals, const Content& content) {
    serialize(archive["items"], side.items, content);
    archive["full_energy"].number(side.full_energy, min_energy, most_run_energy);
    archive["first_power"].number(side.first_power, 1, max_power);
    archive["energy"].number(vitals.energy, 0, side.full_energy);
    archive["power"].number(vitals.power, 1, max_power);
    archive["shield"].number(vitals.shield, 0, most_shield);
    archive["burn"].number(vitals.burn, 0, max_power);
    archive["breath"].number(vitals.breath, 0, side.most_breath);
    archive["tailwind"].number(vitals.tailwind, 0, max_roll);
    archive["rerolls"].number(vitals.rerolls, 0, most_pips);
    archive["hushed"].number(vitals.hushed, 0, most_pips);
    auto asleep = static_cast<int>(vitals.asleep);
    archive["asleep"].number(asleep, 0, (1 << side.items.size()) - 1);
    vitals.asleep = asleep;
}

/// A foe of the Journey never blows, so the chooser is always the hero.
void serialize(const JsonArchive& archive, BreathDuel& duel, const Run& run) {
    const Content& content = *run.content;
    auto& [hero, foe] = duel.sides;
    duel.rules = &content.breath;
    hero.hero = run.setup.hero;
    archive["round"].number(duel.round, 1, most_rounds);
    archive["rolled"].number(duel.rolled, 0, max_roll);
    archive["face"].number(duel.face, 0, max_roll);
    archive["tricking"].flag(duel.tricking);
    archive["pocket"].number(duel.pocket, 0, max_roll);
    archive["hero"]["most_breath"].number(hero.most_breath, 1, most_pips);
    serialize(archive["hero"], hero, duel.vitals[0], content);
    archive["foe"]["id"].entry(foe.foe, content.foes);
    serialize(archive["foe"], foe, duel.vitals[1], content);
}

void serialize(const JsonArchive& archive, Rest& rest, const Content& content) {
    archive["kept"].flag(rest.kept);
    archive["trainings"].number(rest.trainings, 0, most_trainings);
    if (const JsonArchive ware = archive["ware"]; ware.filled(rest.ware != nullptr)) {
        ware.entry(rest.ware, content.items);
    }
}

void serialize(const JsonArchive& archive, Fireside& fireside, const Content& content) {
    archive["sitters"].list(fireside.sitters, Fireside::seats, [&](const JsonArchive& seat, Sitter& sitter) {
        seat["child"].entry(sitter.teller, content.children);
        seat["token"].number(sitter.token, min_token, max_token);
    });
    archive["previews"].list(fireside.previews, all_swaps().size(), [](const JsonArchive& preview, Swap& swap) {
        preview["swap"].name(swap.kind, swap_names);
        preview["first"].number(swap.first, 0, Fireside::seats - 1);
        preview["second"].number(swap.second, swap.first + 1, Fireside::seats - 1);
    });
}

} // namespace

void serialize(const JsonArchive& archive, RunStats& stats) {
    archive["levels"].number(stats.levels, 0, most_counted);
    archive["gathered"].number(stats.gathered, 0, most_counted);
    archive["duels_won"].number(stats.duels_won, 0, most_counted);
    archive["rounds"].number(stats.rounds, 0, most_counted);
    archive["steps"].number(stats.steps, 0, most_counted);
    archive["best_combo"].number(stats.best_combo, 0, most_carried);
    archive["best_round"].number(stats.best_round, 0, most_counted);
}

void serialize(const JsonArchive& archive, Run& run) {
    const Content& content = *run.content;
    serialize(archive["setup"], run.setup, content);
    std::uint64_t dice = run.dice.state();
    archive["dice"].seed(dice);
    run.dice = Dice{dice};
    archive["phase"].name(run.phase, phase_names);
    archive["step"].number(run.level_index, 0, static_cast<int>(content.levels.size()) - 1);
    archive["energy"].number(run.energy, 0, most_run_energy);
    archive["power"].number(run.power, min_harmful_power, most_run_power);
    serialize(archive["belt"], run.belt, content);
    serialize(archive["satchel"], run.satchel, content);
    archive["teller"].entry(run.teller, content.children);
    serialize_perks(archive["perks"], run);
    archive["fork"].list(run.fork, most_paths,
                         [&](const JsonArchive& way, Path& path) { serialize(way, path, content); });
    serialize(archive["path"], run.path, content);
    archive["facing"].optional(run.facing,
                               [](const JsonArchive& facing, int& index) { facing.number(index, 0, most_counted); });
    archive["bout"].optional(run.duel,
                             [&](const JsonArchive& place, BreathDuel& duel) { serialize(place, duel, run); });
    serialize(archive["rest"], run.rest, content);
    serialize(archive["fireside"], run.fireside, content);
    serialize(archive["feats"], run.stats);
    if (run.phase != Phase::trail) {
        serialize(archive["map"], run.map, content);
    }
    require_possible(run);
}

} // namespace breath
