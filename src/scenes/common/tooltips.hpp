#pragma once

#include <string>

#include "base/strings.hpp"
#include "journey/duel/breath_duel.hpp"

namespace breath {

// Every tooltip. Each takes its figures from the functions that the rules use.

std::string item_name(const Strings& say, const Item& item);
/// "Your roll, multiples of 3".
std::string item_trigger(const Strings& say, const Item& item);
/// What it does for an owner of that power.
std::string item_effect(const Strings& say, const Item& item, int power);

/// The name of a hero's gift or a foe's trick.
std::string knack_name(const Strings& say, const std::string& character);
std::string gift_effect(const Strings& say, const Gift& gift);
/// What it does for a foe of that power.
std::string trick_effect(const Strings& say, const Trick& trick, int power);
/// Whose rolls it is played on, and how often.
std::string trick_timing(const Strings& say, const Trick& trick);

/// A change as it comes out at that step, for a hero of that power.
std::string change_text(const Strings& say, const Change& change, const LevelDef& step, int power);
std::string deal_text(const Strings& say, const Deal& deal, const LevelDef& step, int power);

/// "+12", "−12" or "0".
std::string with_sign(const Strings& say, int number);

} // namespace breath
