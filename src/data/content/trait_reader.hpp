#pragma once

#include "data/content/toml_value.hpp"
#include "journey/content.hpp"

namespace breath {

/// Who holds a trait decides which keys and events it may have.
struct TraitOwner {
    /// A difficulty or a mode belongs to the run, and need have no rules.
    enum class Kind { item, hero, foe, run };

    Kind kind = Kind::hero;
    /// For an item.
    int base = 0;
    /// Keys of the same table that the caller reads.
    std::vector<std::string_view> other_keys;
};

/// Its id is the table's key.
Trait read_trait(const TomlValue& table, std::string name_key, const TraitOwner& owner);

/// The traits under that key of the table, if it has any.
std::vector<Trait> read_traits(const TomlValue& table, std::string_view key, std::size_t most, TraitOwner::Kind owner);

/// A table of actions and their amounts, such as `{ oil = -20, energy = 60 }`.
Deal read_deal(const TomlValue& table);

/// Throws if the table has this key of version 0.1, with a message that says where its replacement is described.
void refuse_old_key(const TomlValue& table, std::string_view key);

} // namespace breath
