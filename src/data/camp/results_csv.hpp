#pragma once

#include "data/camp/playlist.hpp"

namespace breath {

/// Each circle's children in order of leaving, the winner last, with their seats and tokens.
std::string results_csv(const Playlist& playlist, const Strings& strings);

} // namespace breath
