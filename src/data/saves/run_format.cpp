#include "data/saves/formats.hpp"
#include "journey/deals.hpp"
#include "journey/loadout.hpp"

namespace breath {
namespace {

constexpr int max_saved_rounds = 999'999;
/// The limit for breath, rerolls and similar small counts.
constexpr int max_saved_pips = 99;
/// The usual breath, what is kept and what oil gives, with the perk.
constexpr int max_saved_breath = 3 * max_saved_pips + max_perk;
constexpr std::size_t max_fork_paths = 2;
/// As many wares or charms as a screen offers at once.
constexpr std::size_t max_on_offer = 3;
constexpr std::size_t max_saved_counters = 1'000;

void serialize(const JsonArchive& archive, Items& items, const Content& content) {
    archive.list(items, max_carried,
                 [&](const JsonArchive& slot, const Item*& item) { slot.entry(item, content.items); });
}

/// An id that the content lacks is dropped, since what does not exist is left out anyway.
template <typename Entry>
void serialize_left_out(const JsonArchive& archive, std::vector<const Entry*>& left_out,
                        const std::vector<Entry>& all) {
    std::vector<std::string> ids = ids_of(left_out);
    serialize_ids(archive, ids);
    left_out.clear();
    for (const std::string& id : ids) {
        const Entry* entry = find_id(all, id);
        left_out.insert(left_out.end(), entry != nullptr ? 1 : 0, entry);
    }
}

/// An item that has not been carved has no base of its own in the file.
void serialize(const JsonArchive& archive, HeldItems& items, const Content& content) {
    archive.list(items, max_belt, [&](const JsonArchive& slot, HeldItem& item) {
        slot["id"].entry(item.item, content.items);
        slot["rank"].number(item.rank, 1, max_rank);
        std::optional<int> carved =
            archive.is_writing() && item.base != item->base ? std::optional{item.base} : std::nullopt;
        slot["carved"].optional(
            carved, [](const JsonArchive& base, int& value) { base.number(value, min_item_base, max_item_base); });
        item.base = carved.value_or(item->base);
    });
}

void serialize(const JsonArchive& archive, Charms& charms, std::size_t max_size, const Content& content) {
    archive.list(charms, max_size,
                 [&](const JsonArchive& slot, const Charm*& charm) { slot.entry(charm, content.charms); });
}

void serialize(const JsonArchive& archive, NumberSet& marks) {
    std::vector<int> numbers;
    for (int number = 0; number <= max_roll; ++number) {
        numbers.insert(numbers.end(), marks[number] ? 1 : 0, number);
    }
    archive.list(numbers, marks.size(), [&](const JsonArchive& entry, int& number) {
        entry.number(number, 1, max_roll);
        marks.set(number);
    });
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
        in_play |= has_entry(playing, trait.name_key) ? slot_bit(slot) : 0;
    }
}

void serialize(const JsonArchive& archive, Path& path, const Run& run) {
    const Content& content = *run.content;
    path.level_index = run.level_index;
    archive["number"].number(path.number, 2, max_roll);
    archive["guardian"].entry(path.guardian, content.foes);
    archive["good"].name(path.good, good_names);
    archive["size"].number(path.size, 1, max_path_size);
    if (path.good == Good::family) {
        archive["family"].entry(path.family, content.families);
    } else if (path.good == Good::elite) {
        archive["charm"].entry(path.charm, content.charms);
    }
    archive["second_tricks"].optional_entry(path.second_tricks, content.foes);
}

void serialize(const JsonArchive& archive, DuelSide& side, Vitals& vitals) {
    archive["full_energy"].number(side.full_energy, min_energy, side.hero != nullptr ? max_run_energy : max_points);
    archive["first_power"].number(side.initial_power, 0, max_power);
    archive["energy"].number(vitals.energy, 0, side.full_energy);
    archive["power"].number(vitals.power, 0, max_power);
    archive["shield"].number(vitals.shield, 0, max_points);
    archive["burn"].number(vitals.burn, 0, max_points);
    archive["breath"].number(vitals.breath, 0, max_saved_breath);
    archive["embers"].number(vitals.embers, 0, max_embers);
    archive["tailwind"].number(vitals.tailwind, 0, max_roll);
    archive["rerolls"].number(vitals.rerolls, 0, max_saved_pips);
    archive["hushed"].number(vitals.hushed, 0, max_saved_pips);
    archive["stored"]["spark"].number(vitals.stored.spark, 0, max_boost);
    archive["stored"]["echo"].number(vitals.stored.echo, 0, max_boost);
    archive["stored"]["times"].number(vitals.stored.times, 1, max_boost);
    archive["withered"].number(vitals.withered, 0, (2 << max_roll / 10) - 1);
    auto asleep = static_cast<int>(vitals.asleep);
    archive["asleep"].number(asleep, 0, item_slots);
    // A foe's breath and items come from the content, which may now give it fewer.
    vitals.breath = std::min(vitals.breath, side.max_breath);
    vitals.asleep = asleep & ((1 << side.items.size()) - 1);
}

/// The sides follow from the run, and the chooser is always the hero.
void serialize(const JsonArchive& archive, BreathDuel& duel, const Run& run) {
    auto& [hero, foe] = duel.sides;
    if (!archive.is_writing()) {
        const Foe* creature = run.facing ? run.map.objects.at(*run.facing).foe : nullptr;
        require(!run.facing || creature != nullptr, "a duel with what is no creature");
        duel.rules = &run.content->breath;
        duel.sides = {hero_side(run), run.facing ? creature_side(run, *creature) : guardian_side(run, run.path)};
        duel.has_parries = !run.facing && run.knows(Idea::parries);
    }
    if (run.facing) {
        std::vector<int> rolls =
            duel.puzzle ? std::vector(duel.puzzle->begin(), duel.puzzle->end()) : std::vector<int>{};
        archive["puzzle"].list(rolls, puzzle_rounds,
                               [](const JsonArchive& entry, int& roll) { entry.number(roll, 0, max_roll); });
        require(rolls.size() == puzzle_rounds, "a puzzle without its rolls");
        std::ranges::copy(rolls, duel.puzzle.emplace().begin());
        archive["broken_off"].flag(duel.broken_off);
    }
    archive["round"].number(duel.round, 1, run.facing ? puzzle_rounds : max_saved_rounds);
    archive["phase"].number(duel.phase, 1, 2);
    archive["rolled"].number(duel.rolled, 0, max_roll);
    archive["face"].number(duel.face, 0, max_roll);
    archive["foe_steps"].number(duel.foe_steps, -max_roll, max_roll);
    archive["parry_digit"].optional(duel.parry_digit,
                                    [](const JsonArchive& node, int& digit) { node.number(digit, 0, 9); });
    archive["hero"]["most_breath"].number(hero.max_breath, 1, max_saved_breath);
    serialize(archive["hero"], hero, duel.vitals[0]);
    serialize(archive["foe"], foe, duel.vitals[1]);
    for (const int side : {0, 1}) {
        duel.sides.at(side).index_rules();
        serialize_traits(archive[side == 0 ? "hero" : "foe"], duel.sides.at(side), duel.vitals.at(side),
                         duel.in_play.at(side));
    }
}

void serialize(const JsonArchive& archive, Rest& rest, const Content& content) {
    archive["kept"].flag(rest.kept);
    archive["restocks"].number(rest.restocks, 0, max_restocks - 1);
    archive["wares"].list(rest.wares, max_on_offer, [&](const JsonArchive& slot, const Item*& ware) {
        slot.optional_entry(ware, content.items);
    });
}

void serialize(const JsonArchive& archive, Fireside& fireside, const Content& content) {
    archive["sitters"].list(fireside.sitters, Fireside::seats, [&](const JsonArchive& seat, Sitter& sitter) {
        seat["child"].entry(sitter.teller, content.children);
        seat["token"].number(sitter.token, min_token, max_token);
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
    archive["tier"].number(setup.tier, 0, static_cast<int>(content.tiers.size()));
    archive["challenge"].optional_entry(setup.challenge, setup.daily ? content.daily_rules : content.challenges);
    serialize_left_out(archive["locked"], setup.locked, content.items);
    archive["mods"].list(setup.mods, max_saved_ids,
                         [](const JsonArchive& entry, std::string& name) { entry.text(name); });
    archive["mods"].expect(
        std::ranges::all_of(setup.mods, [&](const std::string& name) { return has_entry(content.mods, name); }));
}

void serialize(const JsonArchive& archive, RunStats& stats) {
    archive["levels"].number(stats.levels, 0, max_saved_count);
    archive["gathered"].number(stats.gathered, 0, max_saved_count);
    archive["duels_won"].number(stats.duels_won, 0, max_saved_count);
    archive["rounds"].number(stats.rounds, 0, max_saved_count);
    archive["steps"].number(stats.steps, 0, max_saved_count);
    archive["best_combo"].number(stats.best_combo, 0, max_carried);
    archive["best_round"].number(stats.best_round, 0, max_attack_power);
}

void serialize(const JsonArchive& archive, Run& run) {
    const Content& content = *run.content;
    serialize(archive["setup"], run.setup, content);
    std::uint64_t dice = run.dice.state();
    archive["dice"].seed(dice);
    run.dice = Dice{dice};
    archive["phase"].name(run.phase, phase_names);
    archive["step"].number(run.level_index, 0, max_saved_count);
    archive["step"].expect(run.levels_left() >= 0 && (!run.is_endless() || !run.mode().endless_levels.empty()));
    archive["energy"].number(run.energy, 0, max_run_energy);
    archive["power"].number(run.power, min_harmful_power, max_run_power);
    archive["embers"].number(run.embers, 0, max_embers);
    serialize(archive["belt"], run.belt, content);
    serialize(archive["satchel"], run.satchel, content);
    serialize(archive["marks"], run.marks);
    serialize(archive["charms"], run.charms, max_charms, content);
    archive["teller"].entry(run.teller, content.children);
    archive["darer"].optional_entry(run.darer, content.children);
    archive["kept_breath"].number(run.kept_breath, 0, max_saved_pips);
    serialize(archive["perks"], run.perks);
    serialize_counters(archive, run.counters);
    archive["fork"].list(run.fork, max_fork_paths,
                         [&](const JsonArchive& element, Path& path) { serialize(element, path, run); });
    serialize(archive["path"], run.path, run);
    // At a fork, it is still the path of the level before.
    run.path.level_index -= run.phase == Phase::trail ? 1 : 0;
    if (run.phase != Phase::trail) {
        serialize(archive["map"], run.map, content);
    }
    archive["facing"].optional(run.facing, [&](const JsonArchive& facing, int& index) {
        facing.number(index, 0, static_cast<int>(run.map.objects.size()) - 1);
    });
    archive["bout"].optional(run.duel, [&](const JsonArchive& node, BreathDuel& duel) { serialize(node, duel, run); });
    archive["bonus_embers"].number(run.bonus_embers, 0, max_embers);
    archive["marks_left"].number(run.marks_left, 0, max_saved_pips);
    serialize(archive["charm_offer"], run.charm_offer, max_on_offer, content);
    serialize(archive["rest"], run.rest, content);
    serialize(archive["fireside"], run.fireside, content);
    serialize_left_out(archive["foes_left_out"], run.foes_left_out, content.foes);
    serialize_left_out(archive["items_left_out"], run.items_left_out, content.items);
    archive["energy_at_win"].number(run.energy_at_win, 0, max_run_energy);
    serialize(archive["feats"], run.stats);
    serialize(archive["deeds"], run.deeds);
    serialize(archive["damage"], run.damage);
    require_possible(run);
}

} // namespace breath
