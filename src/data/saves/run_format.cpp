#include "data/saves/formats.hpp"
#include "journey/deals.hpp"

namespace breath {
namespace {

constexpr int max_saved_rounds = 999'999;
constexpr int max_saved_trainings = 999;
/// The limit for breath, rerolls and similar small counts.
constexpr int max_saved_pips = 99;
constexpr std::size_t max_fork_paths = 2;
constexpr std::size_t max_saved_counters = 1'000;

void serialize(const JsonArchive& archive, Items& items, const Content& content) {
    archive.list(items, max_carried,
                 [&](const JsonArchive& slot, const Item*& item) { slot.entry(item, content.items); });
}

void serialize(const JsonArchive& archive, Perks& perks) {
    for (std::size_t index = 0; index < perk_names.size(); ++index) {
        const int low = static_cast<Perk>(index) == Perk::breath ? -max_perk : 0;
        archive[perk_names.at(index)].number(perks.amounts.at(index), low, max_perk);
    }
}

void serialize_counters(const JsonArchive& archive, KeptCounters& counters) {
    std::vector<std::pair<std::string, int>> all(counters.begin(), counters.end());
    archive.optional_list("counters", all, max_saved_counters,
                          [](const JsonArchive& entry, std::pair<std::string, int>& counter) {
                              entry["trait"].text(counter.first);
                              entry["count"].number(counter.second, 0, max_counter);
                          });
    counters = {all.begin(), all.end()};
}

/// Traits are saved by name, because the content may have gained or lost one. A trait that the file lacks gets its
/// initial state.
void serialize_traits(const JsonArchive& archive, const DuelSide& side, Vitals& vitals, SlotSet& in_play) {
    KeptCounters counters;
    std::vector<std::string> playing;
    for (const int slot : side.slots()) {
        const Trait& trait = side.trait_in(slot);
        if (archive.is_writing() && (vitals.counters.at(slot) != 0 || trait.counter != 0)) {
            counters[trait.name_key] = vitals.counters.at(slot);
        }
        if ((in_play & slot_bit(slot)) != 0) {
            playing.push_back(trait.name_key);
        }
    }
    serialize_counters(archive, counters);
    archive.optional_list("in_play", playing, slot_count,
                          [](const JsonArchive& entry, std::string& name) { entry.text(name); });
    for (const int slot : side.slots()) {
        const Trait& trait = side.trait_in(slot);
        const auto counter = counters.find(trait.name_key);
        vitals.counters.at(slot) =
            static_cast<std::int16_t>(counter != counters.end() ? counter->second : trait.counter);
        in_play |= std::ranges::find(playing, trait.name_key) != playing.end() ? slot_bit(slot) : 0;
    }
}

void serialize(const JsonArchive& archive, Path& path, const Content& content) {
    archive["number"].number(path.number, 2, max_roll);
    archive["guardian"].entry(path.guardian, content.foes);
    archive["lowest_base"].number(path.bases.low, 1, max_item_base);
    archive["highest_base"].number(path.bases.high, path.bases.low, max_item_base);
}

void serialize(const JsonArchive& archive, DuelSide& side, Vitals& vitals, const Content& content) {
    serialize(archive["items"], side.items, content);
    archive["full_energy"].number(side.full_energy, min_energy, max_run_energy);
    archive["first_power"].number(side.initial_power, 1, max_power);
    archive["energy"].number(vitals.energy, 0, side.full_energy);
    archive["power"].number(vitals.power, 1, max_power);
    archive["shield"].number(vitals.shield, 0, max_shield);
    archive["burn"].number(vitals.burn, 0, max_power);
    archive["breath"].number(vitals.breath, 0, side.max_breath);
    archive["tailwind"].number(vitals.tailwind, 0, max_roll);
    archive["rerolls"].number(vitals.rerolls, 0, max_saved_pips);
    archive["hushed"].number(vitals.hushed, 0, max_saved_pips);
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
    archive["round"].number(duel.round, 1, max_saved_rounds);
    archive["rolled"].number(duel.rolled, 0, max_roll);
    archive["face"].number(duel.face, 0, max_roll);
    archive["hero"]["most_breath"].number(hero.max_breath, 1, max_saved_pips + max_perk);
    serialize(archive["hero"], hero, duel.vitals[0], content);
    archive["foe"]["id"].entry(foe.foe, content.foes);
    serialize(archive["foe"], foe, duel.vitals[1], content);
    hero.traits = hero_traits(run);
    foe.traits = foe_traits(run, *foe.foe);
    for (const int side : {0, 1}) {
        duel.sides.at(side).index_rules();
        serialize_traits(archive[side == 0 ? "hero" : "foe"], duel.sides.at(side), duel.vitals.at(side),
                         duel.in_play.at(side));
    }
}

void serialize(const JsonArchive& archive, Rest& rest, const Content& content) {
    archive["kept"].flag(rest.kept);
    archive["trainings"].number(rest.trainings, 0, max_saved_trainings);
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

void serialize(const JsonArchive& archive, RunSetup& setup, const Content& content) {
    archive["seed"].seed(setup.seed);
    archive["mode"].entry(setup.mode, content.modes);
    archive["hero"].entry(setup.hero, content.heroes);
    archive["difficulty"].entry(setup.difficulty, content.difficulties);
    archive["teaching"].flag(setup.teaching);
    archive["daily"].flag(setup.daily);
    archive["serial"].number(setup.serial, 0, max_saved_count);
}

void serialize(const JsonArchive& archive, RunStats& stats) {
    archive["levels"].number(stats.levels, 0, max_saved_count);
    archive["gathered"].number(stats.gathered, 0, max_saved_count);
    archive["duels_won"].number(stats.duels_won, 0, max_saved_count);
    archive["rounds"].number(stats.rounds, 0, max_saved_count);
    archive["steps"].number(stats.steps, 0, max_saved_count);
    archive["best_combo"].number(stats.best_combo, 0, max_carried);
    archive["best_round"].number(stats.best_round, 0, max_saved_count);
}

void serialize(const JsonArchive& archive, Run& run) {
    const Content& content = *run.content;
    serialize(archive["setup"], run.setup, content);
    std::uint64_t dice = run.dice.state();
    archive["dice"].seed(dice);
    run.dice = Dice{dice};
    archive["phase"].name(run.phase, phase_names);
    archive["step"].number(run.level_index, 0, static_cast<int>(run.mode().levels.size()) - 1);
    archive["energy"].number(run.energy, 0, max_run_energy);
    archive["power"].number(run.power, min_harmful_power, max_run_power);
    serialize(archive["belt"], run.belt, content);
    serialize(archive["satchel"], run.satchel, content);
    archive["teller"].entry(run.teller, content.children);
    serialize(archive["perks"], run.perks);
    serialize_counters(archive, run.counters);
    archive["fork"].list(run.fork, max_fork_paths,
                         [&](const JsonArchive& element, Path& path) { serialize(element, path, content); });
    serialize(archive["path"], run.path, content);
    archive["facing"].optional(run.facing,
                               [](const JsonArchive& facing, int& index) { facing.number(index, 0, max_saved_count); });
    archive["bout"].optional(run.duel, [&](const JsonArchive& node, BreathDuel& duel) { serialize(node, duel, run); });
    serialize(archive["rest"], run.rest, content);
    serialize(archive["fireside"], run.fireside, content);
    serialize(archive["feats"], run.stats);
    if (run.phase != Phase::trail) {
        serialize(archive["map"], run.map, content);
    }
    require_possible(run);
}

} // namespace breath
