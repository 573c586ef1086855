#pragma once

#include "data/saves/persistent.hpp"
#include "support/scratch_folder.hpp"

namespace breath {

/// As the game would have left it in NAME.json.
template <typename Value>
void store(const ScratchFolder& folder, const std::string& name, const Value& value) {
    Notices notices;
    Persistent<Value>{folder.path(), name, notices}.set(value);
}

/// As the game would find it. One that is still running may not have finished writing.
template <typename Value>
Value stored(const ScratchFolder& folder, const std::string& name) {
    Notices notices;
    return Persistent<Value>{folder.path(), name, notices}.get();
}

} // namespace breath
