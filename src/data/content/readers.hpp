#pragma once

#include "base/text.hpp"
#include "data/content/toml_value.hpp"
#include "journey/content.hpp"

namespace breath {

// One for each file. The limits keep every figure of a run far inside an int.

std::vector<Item> read_items(const TomlValue& file);
std::vector<Hero> read_heroes(const TomlValue& file, const Content& content);
std::vector<Foe> read_foes(const TomlValue& file, const Content& content);
std::vector<Teller> read_children(const TomlValue& file);
std::vector<Encounter> read_encounters(const TomlValue& file);
std::vector<Land> read_lands(const TomlValue& file, const Content& content);
void read_journey(const TomlValue& file, Content& content);

/// The members of a table whose keys are ids: at least `fewest`, in lower-case letters, digits and underscores.
std::vector<TomlValue> entries_of(const TomlValue& table, std::size_t fewest);

template <typename Entry>
const Entry* referred_to(const TomlValue& id, const std::vector<Entry>& list, std::string_view file) {
    const Entry* entry = find_id(list, id.text());
    if (entry == nullptr) {
        id.refuse({"error.content.undefined", {{"value", excerpt(id.text())}, {"file", file}}});
    }
    return entry;
}

Items read_item_list(const TomlValue& list, std::size_t most, const Content& content);

} // namespace breath
