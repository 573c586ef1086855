#pragma once

#include "data/saves/persistent.hpp"
#include "support/scratch_folder.hpp"

namespace breath {

/// Saves the value to NAME.json, as the game would.
template <typename Value>
void store(const ScratchFolder& folder, const std::string& name, const Value& value) {
    Notices notices;
    Persistent<Value>{folder.path(), name, notices}.set(value);
}

/// Loads NAME.json, as the game would. A game that is still running may not have finished writing it.
template <typename Value>
Value stored(const ScratchFolder& folder, const std::string& name) {
    Notices notices;
    return Persistent<Value>{folder.path(), name, notices}.get();
}

} // namespace breath
