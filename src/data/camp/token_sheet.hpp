#pragma once

#include "data/camp/playlist.hpp"

namespace breath {

/// A self-contained web page with a card to cut out for each seat. Each circle starts a new sheet. With shuffled
/// seats the cards have no names, because the tokens stay on the seats.
std::string token_sheet(const Playlist& playlist, const Strings& strings);

} // namespace breath
