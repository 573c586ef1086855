#pragma once

#include "base/strings.hpp"
#include "engine/graphics/colour.hpp"
#include "journey/duel/prospect.hpp"

namespace breath {

// The icons, colours and words for what happens in a round.

/// The name shared by the icon, the burst and the sound of a change.
std::string_view icon_of(const LastingEffect& effect);
std::string_view icon_of(const CombatEvent& event);

/// Whether it is Spark, Echo or a multiplier.
bool is_boost(CombatEvent::Kind kind);
constexpr Colour boost_colour(CombatEvent::Kind kind) {
    return kind == CombatEvent::Kind::spark ? colours::amber : colours::orchid;
}
/// "+60" or "×2".
std::string boost_figure(const Strings& say, CombatEvent::Kind kind, std::int64_t amount);

/// What stands beside the effect's icon. Empty if it has no amount.
std::string effect_figure(const Strings& say, const LastingEffect& effect);
/// "+3 breath", "Stores +20 Spark".
std::string effect_text(const Strings& say, const LastingEffect& effect);
/// The same for one event, less any damage that was stopped.
std::string event_text(const Strings& say, const CombatEvent& event);

/// A loss of energy, shortened: "−18", or "0".
std::string loss_figure(const Strings& say, std::int64_t loss);

} // namespace breath
