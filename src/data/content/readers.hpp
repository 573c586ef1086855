#pragma once

#include "base/text.hpp"
#include "data/content/toml_value.hpp"
#include "journey/content.hpp"

namespace breath {

// One reader for each file. Their limits keep every number in a run well within the range of an int.

std::vector<Family> read_families(const TomlValue& file);
std::vector<Item> read_items(const TomlValue& file, const Content& content);
std::vector<Charm> read_charms(const TomlValue& file);
std::vector<Hero> read_heroes(const TomlValue& file, const Content& content);
std::vector<Foe> read_foes(const TomlValue& file, const Content& content);
std::vector<Teller> read_children(const TomlValue& file);
std::vector<Encounter> read_encounters(const TomlValue& file);
std::vector<Land> read_lands(const TomlValue& file, const Content& content);
void read_journey(const TomlValue& file, Content& content);

/// A table's members. There must be at least `min_size`, and each key must be an id (a-z, 0-9 and underscores).
std::vector<TomlValue> entries_of(const TomlValue& table, std::size_t min_size);

template <typename Entry>
const Entry* referred_to(const TomlValue& id, const std::vector<Entry>& list, std::string_view file) {
    const Entry* entry = find_id(list, id.text());
    if (entry == nullptr) {
        id.refuse({"error.content.undefined", {{"value", excerpt(id.text())}, {"file", file}}});
    }
    return entry;
}

Items read_item_list(const TomlValue& list, std::size_t max_size, const Content& content);

} // namespace breath
