#pragma once

#include "data/camp/playlist.hpp"

namespace breath {

/// A web page that needs no other file: a card to cut out for each seat, and a sheet or more for each circle.
/// The cards of a prize draw bear no names, because its tokens stay on the seats.
std::string token_sheet(const Playlist& playlist, const Strings& strings);

} // namespace breath
