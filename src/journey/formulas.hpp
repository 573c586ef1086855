#pragma once

#include "journey/run.hpp"

namespace breath {

// The formulas of a run, shared by the commands, the screens and the bots.

/// Applies the energy rule to the satchel.
int tally_of(int level, const Items& satchel);
/// The satchel with `item` in that slot, or added if the slot is past its end.
Items with_item(Items items, const Item& item, int slot);
/// What the tally would gain if the item went into that slot of the satchel.
int tally_gain(const Run& run, const Item& item, int slot);
/// The slot where the item adds most: a free one, if there is one.
int best_slot(const Run& run, const Item& item);
/// The highest tally that a full satchel of the path's bases could give.
int max_tally(const Run& run, const Path& path);

int satchel_size(const Run& run);
bool satchel_is_full(const Run& run);
bool belt_has_room(const Run& run);
/// The belt, then the satchel.
Items carried(const Run& run);

/// The energy that a step without oil costs. It never takes the last point.
int dark_step_cost(const Run& run);
/// The lesson's gate stays shut until its items have been picked up.
bool gate_is_open(const Run& run);

/// A foe's energy and power on that path, before any perk.
Vitals guardian_vitals(const Run& run, const Path& path);
/// The vitals of an average guardian on the easiest path of that level.
Vitals plain_guardian(const Run& run, int level_index);
Vitals creature_vitals(const Run& run, const Foe& foe);

int training_price(const Run& run);
int ware_price(const Run& run);

} // namespace breath
