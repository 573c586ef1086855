#pragma once

#include <vector>

#include "engine/geometry.hpp"
#include "journey/commands.hpp"

namespace breath {

namespace rest_layout {
inline constexpr Rect satchel{4, 4, 174, 78};
inline constexpr Rect wares{180, 4, 216, 78};
inline constexpr Rect belt{4, 84, 392, 82};
/// It grows downward to fit its text.
inline constexpr Rect details{4, 168, 392, 66};
inline constexpr Rect onward{298, 314, 98, 24};

Rect belt_slot(const Run& run, int slot);
Rect ware(const Run& run, int index);
} // namespace rest_layout

/// A thing at the rest that can take the focus.
struct RestOffer {
    /// A `slot` is only there to be read.
    enum class Kind { keep, buy, restock, slot, rank, carve, onward };

    Kind kind;
    /// Into the satchel, the wares or the belt.
    int index = 0;
    Rect area;

    bool operator==(const RestOffer&) const = default;
};

/// The first is where the focus starts, and it costs nothing.
std::vector<RestOffer> rest_offers(const Run& run);
/// The command that the offer stands for, if one press settles what it costs. A new item's slot is still to be chosen.
std::optional<Command> command_of(const RestOffer& offer);
/// The offer that leads to a command which the run allows.
RestOffer offer_of(const Run& run, const Command& command);

} // namespace breath
