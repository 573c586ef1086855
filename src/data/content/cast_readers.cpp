#include "data/camp/campers.hpp"
#include "data/content/readers.hpp"
#include "data/fields.hpp"
#include "journey/fireside.hpp"
#include "rules/duel.hpp"

namespace breath {
namespace {

constexpr int lowest_base = 3;
constexpr int most_percent = 500;
constexpr std::size_t longest_beat = 12;
constexpr std::size_t most_foe_items = 3;

/// Reads each entry of a file into a list.
template <typename Read>
auto read_all(const TomlValue& file, std::size_t fewest, std::initializer_list<std::string_view> keys, Read read) {
    std::vector<decltype(read(file))> all;
    for (const TomlValue& entry : entries_of(file, fewest)) {
        entry.allow_only(keys);
        all.push_back(read(entry));
        all.back().id = entry.key();
    }
    return all;
}

/// The figure of a gift or a trick: needed by the kinds that use it, and refused by the others.
template <typename Kind>
int figure_for(Kind kind, std::initializer_list<Kind> users, const TomlValue& table, std::string_view key, int high) {
    if (std::find(users.begin(), users.end(), kind) != users.end()) {
        return table[key].integer(1, high);
    }
    if (table.has(key)) {
        table[key].refuse({"error.content.unused", {{"key", key}, {"kind", table["kind"].text()}}});
    }
    return 0;
}

Gift read_gift(const TomlValue& table) {
    using enum GiftKind;
    table.allow_only({"kind", "amount", "number", "percent"});
    const auto kind = static_cast<GiftKind>(table["kind"].choice(gift_names));
    return {kind, table["amount"].integer(1, 9), figure_for(kind, {pocket}, table, "number", max_roll),
            figure_for(kind, {momentum}, table, "percent", 100)};
}

Trick read_trick(const TomlValue& table) {
    using enum TrickKind;
    table.allow_only({"kind", "beat", "amount", "number", "percent"});
    const auto kind = static_cast<TrickKind>(table["kind"].choice(trick_names));
    const std::string beat = table["beat"].text();
    if (beat.size() > longest_beat || beat.find('x') == std::string::npos ||
        beat.find_first_not_of("x.") != std::string::npos) {
        table["beat"].refuse({"error.content.beat", {{"max", longest_beat}}});
    }
    return {kind, beat, figure_for(kind, {steal, swallow, stamp, gild, leap, lure, toll}, table, "amount", max_roll),
            figure_for(kind, {steal, sleep, charge, lure}, table, "number", max_roll),
            figure_for(kind, {ignite, gild, howl, charge, lure, dance, toll, hide}, table, "percent",
                       kind == hide ? 100 : most_percent)};
}

Deal read_deal(const TomlValue& table, bool gift_only) {
    // In the order of `Stat`.
    constexpr std::array<std::pair<int, int>, stat_names.size()> limits{{{-500, 500},
                                                                         {-500, 500},
                                                                         {-200, 200},
                                                                         {1, 1},
                                                                         {1, 1},
                                                                         {1, 45},
                                                                         {-9, 9},
                                                                         {1, 500},
                                                                         {1, 3},
                                                                         {1, 3},
                                                                         {1, 100},
                                                                         {1, 25},
                                                                         {1, 25}}};
    Deal deal;
    for (const TomlValue& change : table.members()) {
        const auto stat = static_cast<std::size_t>(std::find(stat_names.begin(), stat_names.end(), change.key()) -
                                                   stat_names.begin());
        if (stat == stat_names.size()) {
            change.refuse(no_such_choice(change.key(), {stat_names.begin(), stat_names.end()}));
        }
        deal.push_back(
            {static_cast<Stat>(stat), change.integer(gift_only ? 1 : limits[stat].first, limits[stat].second)});
    }
    if (deal.empty() || deal.size() > 3) {
        table.refuse({"error.content.list", {{"key", table.key()}, {"low", 1}, {"high", 3}}});
    }
    return deal;
}

} // namespace

std::vector<TomlValue> entries_of(const TomlValue& table, std::size_t fewest) {
    std::vector<TomlValue> entries = table.members();
    for (const TomlValue& entry : entries) {
        const std::string& id = entry.key();
        if (!is_id(id)) {
            entry.refuse({"error.content.id", {{"value", excerpt(id)}, {"max", longest_id}}});
        }
    }
    if (entries.size() < fewest) {
        table.refuse({"error.content.too_few", {{"key", table.key()}, {"low", fewest}}});
    }
    return entries;
}

Items read_item_list(const TomlValue& list, std::size_t most, const Content& content) {
    Items items;
    for (const TomlValue& id : list.list(1, most)) {
        items.push_back(referred_to(id, content.items, "items.toml"));
    }
    return items;
}

std::vector<Item> read_items(const TomlValue& file) {
    return read_all(
        file, most_carried + 2, {"base", "effect", "fires_on", "amount", "bonus"}, [](const TomlValue& entry) {
            const auto effect = static_cast<Effect>(entry["effect"].choice(effect_names));
            if (!feeds(effect) && entry.has("bonus")) {
                entry["bonus"].refuse({"error.content.unused", {{"key", "bonus"}, {"kind", entry["effect"].text()}}});
            }
            return Item{.base = entry["base"].integer(lowest_base, highest_base),
                        .effect = effect,
                        .fires_on = static_cast<Turn>(entry["fires_on"].choice(turn_names)),
                        .amount = entry["amount"].integer(1, most_percent),
                        .bonus = feeds(effect) ? entry["bonus"].integer(1, most_percent) : 0};
        });
}

std::vector<Hero> read_heroes(const TomlValue& file, const Content& content) {
    std::vector<Hero> heroes =
        read_all(file, 1, {"energy", "power", "item", "gift", "lands_to_unlock"}, [&](const TomlValue& entry) {
            return Hero{.energy = entry["energy"].integer(min_energy, 9'999),
                        .power = entry["power"].integer(min_harmful_power, 9'999),
                        .gift = read_gift(entry["gift"]),
                        .item = referred_to(entry["item"], content.items, "items.toml"),
                        .lands_to_unlock = entry["lands_to_unlock"].integer(0, 99)};
        });
    // The first hero is the one that a new player starts with.
    file.members().front()["lands_to_unlock"].integer(0, 0);
    return heroes;
}

std::vector<Foe> read_foes(const TomlValue& file, const Content& content) {
    return read_all(file, 1, {"boss", "energy", "power", "items", "trick"}, [&](const TomlValue& entry) {
        return Foe{.boss = entry.has("boss") && entry["boss"].boolean(),
                   .energy = entry["energy"].integer(10, most_percent),
                   .power = entry["power"].integer(10, most_percent),
                   .trick = read_trick(entry["trick"]),
                   .items = read_item_list(entry["items"], most_foe_items, content)};
    });
}

std::vector<Teller> read_children(const TomlValue& file) {
    return read_all(file, Fireside::seats + 1, {"look", "boon"}, [](const TomlValue& entry) {
        return Teller{.look = entry["look"].integer(0, named_look_count - 1), .boon = read_deal(entry["boon"], true)};
    });
}

std::vector<Encounter> read_encounters(const TomlValue& file) {
    return read_all(file, 1, {"shrine", "offers"}, [](const TomlValue& entry) {
        Encounter encounter{.shrine = entry.has("shrine") && entry["shrine"].boolean()};
        for (const TomlValue& offer : entry["offers"].list(1, 2)) {
            encounter.offers.push_back(read_deal(offer, false));
        }
        return encounter;
    });
}

std::vector<Land> read_lands(const TomlValue& file, const Content& content) {
    const auto foe = [&](const TomlValue& id, bool boss) {
        const Foe* found = referred_to(id, content.foes, "foes.toml");
        if (found->boss != boss) {
            id.refuse({boss ? "error.content.not_a_boss" : "error.content.a_boss", {{"value", found->id}}});
        }
        return found;
    };
    return read_all(file, 1, {"arena", "foes", "boss"}, [&](const TomlValue& entry) {
        Land land{.arena = entry["arena"].text(), .boss = foe(entry["boss"], true)};
        for (const TomlValue& id : entry["foes"].list(2, 20)) {
            if (std::find(land.foes.begin(), land.foes.end(), foe(id, false)) != land.foes.end()) {
                id.refuse({"error.content.twice", {{"value", id.text()}}});
            }
            land.foes.push_back(foe(id, false));
        }
        return land;
    });
}

} // namespace breath
