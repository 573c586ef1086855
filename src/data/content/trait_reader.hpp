#pragma once

#include "data/content/toml_value.hpp"
#include "journey/content.hpp"

namespace breath {

/// The kind of owner decides which keys and events a trait may use.
struct TraitOwner {
    /// `run` is for a difficulty or a mode, whose rules are optional.
    enum class Kind { item, hero, foe, run };

    Kind kind = Kind::hero;
    /// Keys of the same table that the caller reads.
    std::vector<std::string_view> other_keys;
};

/// A repeating pattern of 'x' and '.'.
std::string read_beat(const TomlValue& value);

/// The rules under the table's `fires`, if it has any.
std::vector<Rule> read_triggers(const TomlValue& table);

/// The trait's id is the table's key.
Trait read_trait(const TomlValue& table, std::string name_key, const TraitOwner& owner);

/// The traits under that key of the table, if it has any.
std::vector<Trait> read_traits(const TomlValue& table, std::string_view key, std::size_t max_size,
                               TraitOwner::Kind owner);

/// A table of actions and their amounts, such as `{ oil = -20, energy = 60 }`.
Deal read_deal(const TomlValue& table);

/// Throws if the table has this obsolete key from version 0.1. The message says where its replacement is described.
void refuse_old_key(const TomlValue& table, std::string_view key);

} // namespace breath
