#pragma once

#include "game/test_session.hpp"

namespace breath {

/// The flags, with a data folder that outlasts the session.
inline Lines in_folder(const ScratchFolder& folder, Lines flags = {}) {
    flags.insert(flags.end(), {"--data-dir", path_to_utf8(folder.path())});
    return flags;
}

} // namespace breath
